package duelboard

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// aim is an attack whose odds are wanted: the one being rolled, or else the first of a plot being drafted.
type aim struct {
	duel  *duel.Duel
	side  duel.Side
	draft duel.Plot
}

func (a aim) beingRolled() bool { return a.draft == duel.Plot{} }

// assumption is what the odds of a plot take for granted, since the foe's is secret.
const assumption = "Exact, for the round's first attack, if the foe makes a plain attack and no defence."

// oddsCard is the exact odds of the attack at hand.
type oddsCard struct {
	*view
	box     *fyne.Container
	table   *widgets.Tabular
	note    *widgets.Text
	compare *widgets.Button
	aim     aim
	live    *widgets.Live[aim, report.Table]
}

// newOddsCard calls reflow when the card has changed by itself.
func newOddsCard(v *view, reflow func()) *oddsCard {
	c := &oddsCard{view: v, table: widgets.NewTabular(widgets.Rest, 50), note: parts.Footnote("")}
	c.compare = widgets.NewButton("Compare…", c.openComparison)
	c.box = widgets.Card(widgets.Down(c.table.Box, widgets.Lead(c.note, c.compare)))
	c.box.Hide()
	c.live = widgets.NewLive(tabulateOdds, func(t report.Table, err error) {
		widgets.ShowIf(err == nil, c.box)
		if err == nil {
			c.table.Set(t)
		}
		reflow()
	})
	return c
}

func (c *oddsCard) set(d *duel.Duel, b *board) {
	next := aim{duel: d}
	side, striking := d.Striker()
	switch {
	case striking:
		next.side = side
		c.note.Set("Exact, from the dice thrown so far.")
	case b.inUse && !b.covered:
		next.side = b.turn.side
		next.draft = duel.Plot{Defence: b.draft.Defence, Attack: b.draft.Attack, WithCloak: b.draft.WithCloak}
		c.note.Set(assumption)
	default:
		c.conceal()
		return
	}
	// One player's figures must not linger for the next.
	if next.side != c.aim.side || next.beingRolled() != c.aim.beingRolled() {
		c.conceal()
	}
	c.aim = next
	widgets.ShowIf(!striking, c.compare)
	c.live.Ask(next)
}

func (c *oddsCard) conceal() {
	c.live.Drop()
	widgets.ShowIf(false, c.box)
}

func describeMiss(steps int) string {
	if steps == 0 {
		return "Right"
	}
	return explain.Count(steps, "step", "steps") + " off"
}

func tabulateOdds(ctx context.Context, a aim) (report.Table, error) {
	d := a.duel
	f := d.Fighter(a.side)
	called := f.Declared.Called != ""
	if a.beingRolled() {
		blow, err := odds.NextBlow(ctx, d)
		return report.Attempts(d, a.side, "Attack by", []report.Attempt{{Name: f.Name, Blow: blow, Called: called}}), err
	}
	var attempts []report.Attempt
	for steps := range d.Misses() {
		blow, err := odds.NextBlow(ctx, d.Suppose(a.side, a.draft, steps))
		if err != nil {
			return report.Table{}, err
		}
		attempts = append(attempts, report.Attempt{Name: describeMiss(steps), Blow: blow, Called: called})
	}
	return report.Attempts(d, a.side, "Guess", attempts), nil
}

// openComparison sets every attack open to the plotter side by side.
func (c *oddsCard) openComparison() {
	a := c.aim
	table := widgets.NewTabular(widgets.Rest, 60)
	var options []widgets.Option[int]
	for steps := range a.duel.Misses() {
		options = append(options, widgets.Option[int]{Value: steps, Label: describeMiss(steps)})
	}
	live := widgets.NewLive(a.compare, func(t report.Table, err error) {
		if c.Try(err) {
			table.Set(t)
		}
	})
	var guess *widgets.Segments[int]
	pick := func(steps int) {
		guess.Bind(steps)
		live.Ask(steps)
	}
	guess = widgets.NewSegments(options, pick)
	pick(0)
	note := parts.Footnote(assumption + " An attack that suits what the foe really does gains a little more. " +
		"A stunt that lands may still be saved against.")
	c.Ask(widgets.Form{Title: "The attacks of " + a.duel.Fighter(a.side).Name, Width: 680, Verb: "Close", Body: []fyne.CanvasObject{
		widgets.Labelled("If the guess is", guess.Box), widgets.Reserved(440, widgets.Capped(440, table.Box)), note,
	}})
}

// compare tries each form of attack, each called shot and each stunt that is rolled to hit.
func (a aim) compare(ctx context.Context, steps int) (report.Table, error) {
	d := a.duel
	declared := d.Fighter(a.side).Declared
	var attempts []report.Attempt
	var failure error
	try := func(name, attack, called string, stunt duel.Stunt) {
		plot := a.draft
		plot.Attack = attack
		supposed := d.Clone()
		declaration := &supposed.Fighter(a.side).Declared
		declaration.Called = called
		declaration.Stunt = stunt
		blow, err := odds.NextBlow(ctx, supposed.Suppose(a.side, plot, steps))
		failure = cmp.Or(failure, err)
		chosen := plot == a.draft && *declaration == declared
		attempts = append(attempts, report.Attempt{Name: name, Blow: blow, Called: called != "", Chosen: chosen})
	}
	for _, form := range d.Rules.Attacks {
		if d.AttackBar(a.side, "", form.ID) == nil {
			try(form.Name, form.ID, "", "")
		}
	}
	for _, l := range d.Rules.Locations {
		try("Called shot to the "+explain.Lower(l.Name), duel.PlainAttack, l.ID, "")
	}
	for _, stunt := range duel.Stunts() {
		if stunt.Aimed() && d.StuntBar(a.side, stunt) == nil {
			try(stunt.Label(), duel.PlainAttack, "", stunt)
		}
	}
	return report.Attempts(d, a.side, "Attack", attempts), failure
}

// estimate plays the duel out many times, from its set-up or from where it stands.
func (v *view) estimate() {
	d := v.duel()
	if d.Stage == duel.Planning {
		d = d.Clone()
		if !v.Try(d.Begin(v.Candidates(&d.Setup), v.Rules(), "")) {
			return
		}
	}
	const assumes = "Muster plots and chooses for both, as when it plays a duel out, and reads no plot that is still secret. " +
		"It tries no stunts of its own, and a duelist whom a person plots for never yields."
	v.Estimate("The odds of "+d.Name, assumes, odds.DuelTrial(d))
}
