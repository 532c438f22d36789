package battletab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

var awardColumns = widgets.Columns{8, -2, 76, -4, 84}

// awardRow is what the battle did for one character.
type awardRow struct {
	*view
	hero entity.ID
	parts.Row
	dot                *widgets.Swatch
	name, about, story *widgets.Text
	xp                 *widgets.Figure
	heroism            *widgets.Figure
	left, freed        *widgets.CheckBox
	fate               *widgets.Picker[battle.CaptiveFate]
	adjust             *widgets.Button
}

func newAwardRow(v *view) *awardRow {
	r := &awardRow{
		view: v, dot: widgets.Dot(widgets.AttackerColor),
		name: widgets.Paragraph("").Bold(), about: parts.Footnote(""), story: widgets.Paragraph(""),
		xp:      widgets.NewFigure("Experience", widgets.Line("").Bold()),
		heroism: widgets.NewFigure("The Heroism Modifier", widgets.Line("").Small()),
	}
	r.left = widgets.NewCheckBox("Left behind", func(on bool) { v.Try(v.LeaveBehind(v.id, r.hero, on)) })
	r.freed = widgets.NewCheckBox("Freed", func(on bool) { v.Try(v.FreeCaptive(v.id, r.hero, on)) })
	r.fate = widgets.NewPicker(widgets.Options(battle.CaptiveFates()), func(fate battle.CaptiveFate) {
		v.Try(v.ChooseCaptiveFate(v.id, r.hero, fate))
	})
	r.adjust = widgets.NewButton("Adjust XP", r.askXP).Quiet()
	r.Box = awardColumns.Row(r.dot, widgets.TightVBox(r.name, r.about), widgets.TightVBox(r.xp.Link, r.heroism.Link),
		widgets.TightVBox(r.story, widgets.Flow(r.left, r.freed, r.fate)), r.adjust)
	return r
}

func (r *awardRow) set(b *battle.Battle, h *battle.Hero) {
	award := b.Award(h)
	decided := &b.Aftermath.Decisions
	editable := b.Phase == battle.InAftermath
	r.hero = h.ID
	r.dot.Tint(widgets.SideColor(h.Side))
	r.name.Set(h.Name)
	role := h.Side.Label()
	switch h.Role {
	case battle.Leader:
		role += "'s leader"
	case battle.Support:
		role += " in support"
	}
	r.about.Set(fmt.Sprintf("%s, %d/%d hp", role, award.HP, h.MaxHP))
	r.xp.Set(award.XP, " XP")
	heroism := h.Heroism(b.Rules)
	r.heroism.SetAs("Heroism "+explain.Signed(heroism.Total()), heroism)
	widgets.ShowIf(len(heroism) > 0, r.heroism.Link)
	tint := theme.ColorNameForeground
	switch award.Status {
	case roster.Dead:
		tint = theme.ColorNameError
	case roster.Captive:
		tint = theme.ColorNameWarning
	}
	r.story.SetTinted(strings.Join(award.Story(), "\n"), tint)
	widgets.ShowIf(r.story.String() != "", r.story)
	r.left.Bind(slices.Contains(decided.LeftBehind, h.ID))
	r.freed.Bind(slices.Contains(decided.Freed, h.ID))
	widgets.ShowIf(editable && b.CanBeLeft(h), r.left)
	widgets.ShowIf(editable && b.CanBeFreed(h) && !b.HasNoCaptors(h), r.freed)
	r.fate.Bind(decided.FateOf(h.ID))
	widgets.ShowIf(editable && b.CanChooseFate(h), r.fate)
	widgets.ShowIf(editable, r.adjust)
}

func (r *awardRow) askXP() {
	b := r.battle()
	hero := r.hero
	change := widgets.NumberInput(b.Aftermath.Decisions.XPChange(hero))
	r.Overrule(widgets.Form{
		Title: "Adjust the XP of " + b.Hero(hero).Name, Fields: []*widgets.Field{change},
		Body: []fyne.CanvasObject{widgets.Labelled("XP to add; a minus takes away", change)},
	}, func(why string) error {
		var xp int
		if err := change.Read(&xp); err != nil {
			return err
		}
		return r.OverruleXP(b.ID, hero, xp, why)
	})
}
