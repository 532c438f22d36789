// Package forecast shows a battle's odds: a live strip for the Armies and
// Battle tabs, and the page of what-ifs behind it.
package forecast

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// chances are the four ways for a day to end, as a bar and in figures.
type chances struct {
	bar       *widgets.Shares
	wins      [2]*widgets.Text
	undecided *widgets.Text
	// mostLetters is how much of an army's name there is room for.
	mostLetters int
}

func newChances(mostLetters int) chances {
	return chances{
		mostLetters: mostLetters,
		bar:         widgets.NewShares(widgets.AttackerColor, widgets.Muted, theme.ColorNameSeparator, widgets.DefenderColor),
		wins:        [2]*widgets.Text{widgets.Words(" ").Bold(), widgets.Words(" ").Bold()},
		undecided:   widgets.Line(" ").Aligned(fyne.TextAlignCenter).Tinted(widgets.Muted),
	}
}

func (c chances) box() *fyne.Container {
	return widgets.TightVBox(widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(c.wins[0], c.undecided, c.wins[1]), c.bar)
}

func (c chances) set(f odds.Forecast, name func(battle.Side) string) {
	c.bar.Set(f.Wins[battle.Attacker], f.Draw, f.Nightfall, f.Wins[battle.Defender])
	for _, s := range battle.Sides() {
		c.wins[s].SetTinted(widgets.Clip(name(s), c.mostLetters)+" "+report.Chance(f, f.Wins[s]), widgets.SideColor(s))
	}
	c.undecided.Set(fmt.Sprintf("draw %s, nightfall %s", report.Chance(f, f.Draw), report.Chance(f, f.Nightfall)))
}

// Strip is the odds of the day and of the whole battle, kept up to date off the UI thread.
type Strip struct {
	Box *fyne.Container
	// OnForecast, if set, is given each forecast of the day that the strip shows.
	OnForecast func(*battle.Battle, odds.Forecast)
	chances
	note, toEnd *widgets.Text
	matchup     odds.Matchup
	wide        bool
	live        *widgets.Live[battle.Position, odds.Forecast]
	prospect    *widgets.Live[battle.Course, odds.Prospect]
}

func newStrip(env *widgets.Env) (*Strip, *widgets.Button) {
	s := &Strip{chances: newChances(22), note: parts.Footnote(""), toEnd: widgets.Paragraph(" ").Small()}
	s.prospect = widgets.NewLive(odds.ForecastToEnd, s.showProspect)
	s.live = widgets.NewLive(odds.ForecastDay, s.show)
	return s, widgets.NewButton("What if…", func() { openPage(env, s.matchup) })
}

// NewWide makes a card to run across a page, which names the armies. controls stand before its button.
func NewWide(env *widgets.Env, controls ...fyne.CanvasObject) *Strip {
	s, whatIf := newStrip(env)
	s.wide = true
	figures := widgets.Columns{widgets.Fit, 4, -2, 4, -1, widgets.Fit}.Row(
		widgets.Words("Odds").Serif(), widgets.Blank(), s.box(), widgets.Blank(), s.toEnd, widgets.HBox(append(controls, whatIf)...))
	s.Box = widgets.Card(widgets.TightVBox(figures, s.note))
	return s
}

// NewInline makes a strip to stand in a row of other things.
func NewInline(env *widgets.Env) *Strip {
	s, whatIf := newStrip(env)
	s.Box = widgets.Columns{356, 2, widgets.Rest, widgets.Fit}.Row(s.box(), widgets.Blank(), widgets.TightVBox(s.note, s.toEnd), whatIf)
	return s
}

// NewNarrow makes a card for a side column.
func NewNarrow(env *widgets.Env) *Strip {
	s, whatIf := newStrip(env)
	s.undecided.Small()
	wins := widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(s.wins[0], widgets.Blank(), s.wins[1])
	s.Box = widgets.Card(widgets.TightVBox(wins, s.bar, s.undecided, widgets.LeadRow(s.toEnd, whatIf), s.note))
	return s
}

// SetBrief leaves what the odds assume to the page of what-ifs, or says it here again.
func (s *Strip) SetBrief(brief bool) { widgets.ShowIf(!brief, s.note) }

// Set follows a battle, and hides the strip while its day is not being fought.
func (s *Strip) Set(m odds.Matchup) {
	position := m.Position()
	if position.Outcome != battle.Ongoing {
		s.Hide()
		return
	}
	// The names can change while the position does not.
	renamed := func(side battle.Side) bool { return m.ArmyName(side) != s.matchup.ArmyName(side) }
	if s.wide && s.matchup.Battle != nil && (renamed(battle.Attacker) || renamed(battle.Defender)) {
		s.live.Drop()
	}
	s.matchup = m
	widgets.ShowIf(true, s.Box)
	if s.prospect.Ask(m.Course()) {
		s.toEnd.SetTinted(s.toEnd.String(), widgets.Muted)
	}
	if s.live.Ask(position) {
		// The last figures stay, greyed, until the new ones come.
		for _, text := range s.wins {
			text.SetTinted(text.String(), widgets.Muted)
		}
	}
}

// Hide takes the strip away until it is next Set.
func (s *Strip) Hide() {
	s.live.Drop()
	s.prospect.Drop()
	widgets.ShowIf(false, s.Box)
}

func (s *Strip) show(f odds.Forecast, _ error) {
	name := battle.Side.Label
	note := report.Assumptions(s.matchup.Position(), f)
	if s.wide {
		name = s.matchup.ArmyName
		note = describeAttack(s.matchup.Plan.Scale) + note
	}
	s.set(f, name)
	s.note.Set(note)
	if s.OnForecast != nil {
		s.OnForecast(s.matchup.Battle, f)
	}
	widgets.Reflow(s.Box)
}

func describeAttack(scale int) string {
	if scale == 1 {
		return "The left army attacks. "
	}
	return fmt.Sprintf("The left army attacks, at scale %d (Muster's addition). ", scale)
}

func (s *Strip) showProspect(p odds.Prospect, _ error) {
	s.toEnd.SetTinted(report.ToTheEnd(p), theme.ColorNameForeground)
	widgets.Reflow(s.Box)
}
