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
	"muster/gui/kit"
)

// chances are the four ways for a day to end, as a bar and in figures.
type chances struct {
	bar       *kit.Shares
	wins      [2]*kit.Text
	undecided *kit.Text
}

func newChances() chances {
	return chances{
		bar:       kit.NewShares(kit.AttackerColor, kit.Muted, theme.ColorNameSeparator, kit.DefenderColor),
		wins:      [2]*kit.Text{kit.Words(" ").Bold(), kit.Words(" ").Bold()},
		undecided: kit.Line(" ").Aligned(fyne.TextAlignCenter).Tinted(kit.Muted),
	}
}

func (c chances) box() *fyne.Container {
	return kit.Tight(kit.Columns{kit.Fit, kit.Rest, kit.Fit}.Row(c.wins[0], c.undecided, c.wins[1]), c.bar)
}

func (c chances) set(f odds.Forecast, name func(battle.Side) string) {
	c.bar.Set(f.Wins[battle.Attacker], f.Draw, f.Nightfall, f.Wins[battle.Defender])
	for _, s := range battle.Sides() {
		c.wins[s].SetTinted(kit.Clip(name(s), 22)+" "+report.Chance(f, f.Wins[s]), kit.SideColor(s))
	}
	c.undecided.Set(fmt.Sprintf("draw %s, nightfall %s", report.Chance(f, f.Draw), report.Chance(f, f.Nightfall)))
}

// Strip is the odds of the day, kept up to date off the UI thread.
type Strip struct {
	Box *fyne.Container
	chances
	note    *kit.Text
	matchup odds.Matchup
	wide    bool
	live    *kit.Live[battle.Position, odds.Forecast]
}

func newStrip(env *kit.Env) (*Strip, *kit.Button) {
	s := &Strip{chances: newChances(), note: kit.Paragraph("").Small().Tinted(kit.Muted)}
	s.live = kit.NewLive(odds.Day, s.show)
	return s, kit.NewButton("What if…", func() { openPage(env, s.matchup) })
}

// NewWide makes a card to run across a page, which names the armies. controls stand before its button.
func NewWide(env *kit.Env, controls ...fyne.CanvasObject) *Strip {
	s, more := newStrip(env)
	s.wide, s.Box = true, kit.Card(kit.Columns{kit.Fit, 4, 560, 4, kit.Rest, kit.Fit}.Row(
		kit.Words("Odds").Serif(), kit.Blank(), s.box(), kit.Blank(), s.note, kit.Across(append(controls, more)...)))
	return s
}

// NewInline makes a strip to stand in a row of other things.
func NewInline(env *kit.Env) *Strip {
	s, more := newStrip(env)
	s.Box = kit.Columns{356, 2, kit.Rest, kit.Fit}.Row(s.box(), kit.Blank(), s.note, more)
	return s
}

// NewNarrow makes a card for a side column.
func NewNarrow(env *kit.Env) *Strip {
	s, more := newStrip(env)
	s.Box = kit.Card(kit.Down(s.box(), kit.Lead(s.note, more)))
	return s
}

// Set follows a battle, and hides the strip while its day is not being fought.
func (s *Strip) Set(m odds.Matchup) {
	p := m.Position()
	if p.Outcome != battle.Ongoing {
		s.Hide()
		return
	}
	// The names can change while the position does not.
	if s.wide && s.matchup.Battle != nil && (m.Army(battle.Attacker) != s.matchup.Army(battle.Attacker) || m.Army(battle.Defender) != s.matchup.Army(battle.Defender)) {
		s.live.Drop()
	}
	s.matchup = m
	kit.ShowIf(true, s.Box)
	if s.live.Ask(p) {
		// The last figures stay, greyed, until the new ones come.
		for _, text := range s.wins {
			text.SetTinted(text.String(), kit.Muted)
		}
	}
}

// Hide takes the strip away until it is next Set.
func (s *Strip) Hide() {
	s.live.Drop()
	kit.ShowIf(false, s.Box)
}

func (s *Strip) show(f odds.Forecast, _ error) {
	name, note := battle.Side.Label, report.Assumptions(s.matchup.Position(), f)
	if s.wide {
		name, note = s.matchup.Army, "The left army attacks. "+note
	}
	s.set(f, name)
	s.note.Set(note)
	kit.Reflow(s.Box)
}
