package rostertab

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

func (s *sheet) identity() []fyne.CanvasObject {
	name := s.Text("the name", func(c *roster.Character) *string { return &c.Name })
	status := parts.Picker(&s.Editor, "the status", widgets.Options(roster.Statuses()),
		func(c *roster.Character) *roster.Status { return &c.Status })
	kind := parts.Picker(&s.Editor, "the kind", widgets.Options(roster.Kinds()),
		func(c *roster.Character) *roster.Kind { return &c.Kind })
	class := widgets.Labelled("Class", parts.Picker(&s.Editor, "the class", widgets.ClassOptions(s.rules()),
		func(c *roster.Character) *string { return &c.Class }))
	level := s.Parsed("the level", firstLevelOrHitDice, setLevelOrHitDice)
	others := widgets.Labelled("Other classes", s.otherClasses())
	levelTitle := widgets.Caption("")
	hidden := s.armsTick("Hidden from players", "the secrecy", func(c *roster.Character) *bool { return &c.Hidden })
	s.OnShow(func(c *roster.Character) {
		widgets.ShowIf(c.Kind != roster.Monster, class, others)
		if c.Kind == roster.Monster {
			levelTitle.Set("Hit Dice")
		} else {
			levelTitle.Set("Level")
		}
	})
	calling := widgets.Columns{56, widgets.Rest, widgets.Rest}.Row(widgets.TightVBox(levelTitle, level), class, others)
	calling.Hidden = !s.env.Games().PlaysD20()
	return []fyne.CanvasObject{
		widgets.Labelled("Name", name),
		widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit}.Row(
			widgets.Labelled("Kind", kind), widgets.Labelled("Status", status), widgets.Labelled("", hidden)),
		calling,
	}
}

func firstLevelOrHitDice(c *roster.Character) string {
	if c.Kind == roster.Monster {
		return c.HitDice.String()
	}
	return strconv.Itoa(c.Level)
}

func setLevelOrHitDice(c *roster.Character, text string) (err error) {
	if c.Kind == roster.Monster {
		c.HitDice, err = dice.ParseHitDice(text)
	} else {
		c.Level, err = entity.ReadNumber(text)
	}
	return err
}

func (s *sheet) captionedNumber(caption, what string, at func(*roster.Character) *int) fyne.CanvasObject {
	return widgets.Labelled(caption, s.Number(what, at))
}

func (s *sheet) abilities() []fyne.CanvasObject {
	return []fyne.CanvasObject{widgets.EvenRow(
		widgets.Labelled("STR", s.Parsed("Strength", (*roster.Character).Strength, (*roster.Character).SetStrength)),
		s.captionedNumber("DEX", "Dexterity", func(c *roster.Character) *int { return &c.Dex }),
		s.captionedNumber("CON", "Constitution", func(c *roster.Character) *int { return &c.Con }),
		s.captionedNumber("INT", "Intelligence", func(c *roster.Character) *int { return &c.Int }),
		s.captionedNumber("WIS", "Wisdom", func(c *roster.Character) *int { return &c.Wis }),
		s.captionedNumber("CHA", "Charisma", func(c *roster.Character) *int { return &c.Cha }),
	)}
}

func (s *sheet) combat() []fyne.CanvasObject {
	hp := s.Adjustable("the hit points", func(c *roster.Character) int { return c.HP }, (*roster.Character).AdjustHP)
	dp := s.Adjustable("the defence pool", func(c *roster.Character) int { return c.DP }, (*roster.Character).AdjustDP)
	maxDP := s.Adjustable("the full defence pool", func(c *roster.Character) int { return c.MaxDP }, (*roster.Character).AdjustMaxDP)
	ac := s.derived("AC", "the armour class", func(c *roster.Character) **int { return &c.TypedAC },
		(*roster.Character).WoundedAC)
	thac0 := s.derived("THAC0", "the THAC0", func(c *roster.Character) **int { return &c.TypedTHAC0 },
		func(c *roster.Character, r *rules.Set) explain.Sum { return c.THAC0In(s.game, r) })
	pool, fullPool := widgets.Labelled("Defence pool", dp), widgets.Labelled("Full pool", maxDP)
	s.OnShow(func(c *roster.Character) {
		widgets.ShowIf(s.env.Games().Plays(combat.SouthSeas) || c.MaxDP > 0, pool, fullPool)
	})
	armour := widgets.LeadRow(s.armourPicker(), s.equipTick("Shield", roster.OnArm))
	return []fyne.CanvasObject{
		widgets.Columns{-6, -5.4, -6, -6, -7.4, -5.4}.Panes(
			widgets.Labelled("Hit points", hp), s.fullHitPoints(), ac, thac0, pool, fullPool),
		s.ascendingOffer(),
		widgets.LeadRow(widgets.Labelled("Armour", armour), s.gameChoice()),
		s.savingThrows(),
	}
}

func (s *sheet) gameChoice() fyne.CanvasObject {
	played := s.env.Games().Among(combat.OSRIC, combat.SouthSeas)
	games := widgets.NewSegments(widgets.Options(played), func(chosen combat.Game) {
		s.game = chosen
		s.env.Redraw()
	})
	s.OnShow(func(*roster.Character) { games.Bind(s.game) })
	choice := widgets.Labelled("Figures for", games.Box)
	choice.Hidden = len(played) < 2
	return choice
}

func (s *sheet) savingThrows() fyne.CanvasObject {
	var saves []fyne.CanvasObject
	var widths widgets.Columns
	for kind, name := range s.rules().SaveNames {
		name = strings.ToLower(name)
		short, _, _ := strings.Cut(name, ",")
		typed := func(c *roster.Character) **int { return &c.TypedSaves[kind] }
		derive := func(c *roster.Character, r *rules.Set) explain.Sum { return c.SaveIn(s.game, r, kind) }
		saves = append(saves, s.derived("vs "+short, "the save against "+name, typed, derive))
		// A long name, such as petrification, has a wider column.
		widths = append(widths, -float32(max(len(short), 9)))
	}
	return widths.Panes(saves...)
}

func (s *sheet) fortune() []fyne.CanvasObject {
	nextLevel := widgets.Paragraph("")
	s.OnShow(func(c *roster.Character) {
		switch need, possible := c.NextLevelXP(s.rules()); {
		case !possible:
			nextLevel.Set("")
		case c.LevelDue(s.rules()):
			nextLevel.SetTinted("Enough XP for "+c.NextLevelName(s.rules()), theme.ColorNameWarning)
		case c.IsMultiClass():
			nextLevel.SetTinted("A change here moves every class", widgets.Muted)
		default:
			nextLevel.SetTinted(explain.Capital(c.NextLevelName(s.rules()))+" at "+explain.Number(need)+" XP", widgets.Muted)
		}
	})
	purse := s.Adjustable("the purse", func(c *roster.Character) int { return c.Gold }, (*roster.Character).AdjustGold)
	xp := s.Adjustable("the XP", func(c *roster.Character) int { return c.XP }, (*roster.Character).AdjustXP)
	purseCell := widgets.Labelled("Purse, gp", purse)
	if !s.env.Games().PlaysD20() {
		return []fyne.CanvasObject{widgets.Columns{90}.Row(purseCell)}
	}
	return []fyne.CanvasObject{
		widgets.Columns{90, 90, widgets.Rest}.Row(purseCell, widgets.Labelled("XP", xp), widgets.Labelled("", nextLevel)),
		s.classXP(),
	}
}

func (s *sheet) notes() []fyne.CanvasObject {
	notes := s.Text("the notes", func(c *roster.Character) *string { return &c.Notes })
	return []fyne.CanvasObject{widgets.Labelled("GM's notes", notes.Lines(4))}
}

// dueling is what only a duel asks of a sheet, with the figures that follow.
func (s *sheet) dueling() []fyne.CanvasObject {
	rating := widgets.NewFigure("The dueling proficiency, for reading a foe", widgets.Words(""))
	limbs := parts.Footnote("")
	s.OnShow(func(c *roster.Character) {
		f := s.env.Duelist(c.ID)
		rating.SetAs("Dueling "+explain.Number(f.Dueling.Total()), f.Dueling)
		widgets.ShowIf(f.Dueling != nil, rating.Link)
		limbs.Set(fmt.Sprintf("Numbed by a blow over %d; useless if %d of it is hit points.", f.NumbingDamage(), f.CripplingDamage()))
	})
	points := s.captionedNumber("Dueling points bought", "the dueling points",
		func(c *roster.Character) *int { return &c.Arms.DuelingPoints })
	return []fyne.CanvasObject{widgets.Columns{130, widgets.Rest}.Row(points, widgets.TightVBox(rating.Link, limbs))}
}
