package duelboard

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/d20"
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
	box *fyne.Container
	// gist stands in for the table on a small screen, and opens the one last shown.
	gist    *widgets.Link
	shown   report.Table
	table   *widgets.TableView
	note    *widgets.Text
	compare *widgets.Button
	aim     aim
	live    *widgets.Live[aim, report.Table]
}

// newOddsCard calls reflow when the card has changed by itself.
func newOddsCard(v *view, reflow func()) *oddsCard {
	c := &oddsCard{view: v, table: widgets.NewTableView(widgets.Rest, 50), note: parts.Footnote("")}
	c.compare = widgets.NewButton("Compare…", c.openComparison)
	c.gist = widgets.NewLink(widgets.Paragraph(""), c.openTable)
	c.box = widgets.Card(widgets.VBox(c.table.Box, widgets.LeadRow(container.NewStack(c.note, c.gist), c.compare)))
	c.box.Hide()
	c.live = widgets.NewLive(tabulateOdds, func(t report.Table, err error) {
		widgets.ShowIf(err == nil, c.box)
		if err == nil {
			c.show(t)
		}
		reflow()
	})
	return c
}

func (c *oddsCard) setCramped(cramped bool) {
	widgets.ShowIf(cramped, c.gist)
	widgets.ShowIf(!cramped, c.table.Box, c.note)
	if cramped && c.aim.beingRolled() {
		c.conceal()
	}
}

func (c *oddsCard) show(t report.Table) {
	c.shown = t
	c.table.Set(t)
	const landsColumn = 1
	c.gist.Set(t.Rows[0].Cells[landsColumn] + " to hit on a right guess")
}

func (c *oddsCard) openTable() {
	table := widgets.StaticTable(widgets.Columns{widgets.Rest, 50}, c.shown)
	widgets.PopOver(c.gist, "The odds of the attack", widgets.VBox(table, parts.Footnote(c.note.String())))
}

func (c *oddsCard) set(d *duel.Duel, b *board) {
	next := aim{duel: d}
	side, striking := d.NextAttacker()
	// On a small screen the odds give way to the dice, which themselves say what they must show.
	diceNeedTheRoom := striking && c.gist.Visible()
	switch {
	case b.holder == changingHands, !c.mayShowFoesFigures(b.turn.side), diceNeedTheRoom:
		c.conceal()
		return
	case striking:
		next.side = side
		c.note.Set("Exact, from the dice thrown so far.")
	case b.inUse():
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
		return report.AttackOddsTable(d, a.side, "Attack by", []report.AttackOdds{{Name: f.Name, Blow: blow, Called: called}}), err
	}
	var attempts []report.AttackOdds
	for steps := range d.GuessErrors() {
		blow, err := odds.NextBlow(ctx, d.AtFirstAttack(a.side, a.draft, steps))
		if err != nil {
			return report.Table{}, err
		}
		attempts = append(attempts, report.AttackOdds{Name: describeMiss(steps), Blow: blow, Called: called})
	}
	return report.AttackOddsTable(d, a.side, "Guess", attempts), nil
}

// openComparison sets every attack open to the plotter side by side.
func (c *oddsCard) openComparison() {
	a := c.aim
	table := widgets.NewTableView(widgets.Rest, 60)
	var options []widgets.Option[int]
	for steps := range a.duel.GuessErrors() {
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
	attacks := widgets.Reserved(440, widgets.ScrollPast(440, table.Box))
	body := []fyne.CanvasObject{widgets.Labelled("If the guess is", guess.Box), attacks, note}
	c.Ask(widgets.Form{Title: "The attacks of " + a.duel.Fighter(a.side).Name, Width: 680, Verb: "Close", Body: body, OnClosed: live.Drop})
}

// compare tries each form of attack, each kung-fu strike, each called shot and each stunt that is rolled to hit.
func (a aim) compare(ctx context.Context, steps int) (report.Table, error) {
	d := a.duel
	declared := d.Fighter(a.side).Declared
	var attempts []report.AttackOdds
	var failure error
	try := func(name, attack string, instead duel.Declaration) {
		plot := a.draft
		plot.Attack = attack
		supposed := d.Clone()
		declaration := &supposed.Fighter(a.side).Declared
		declaration.Called = instead.Called
		declaration.Stunt = instead.Stunt
		declaration.Technique = instead.Technique
		blow, err := odds.NextBlow(ctx, supposed.AtFirstAttack(a.side, plot, steps))
		failure = cmp.Or(failure, err)
		chosen := plot == a.draft && *declaration == declared
		attempts = append(attempts, report.AttackOdds{Name: name, Blow: blow, Called: instead.Called != "", Chosen: chosen})
	}
	for _, form := range d.Rules.Attacks {
		if d.AttackRefusal(a.side, "", form.ID) == nil {
			try(form.Name, form.ID, duel.Declaration{})
		}
	}
	for _, t := range d.Strikes(a.side) {
		try(t.Name, duel.PlainAttack, duel.Declaration{Technique: t.Name})
	}
	for _, l := range d.Rules.Locations {
		try("Called shot to the "+explain.Lower(l.Name), duel.PlainAttack, duel.Declaration{Called: l.ID})
	}
	for _, stunt := range d20.Stunts() {
		if stunt.Aimed() && d.StuntRefusal(a.side, stunt) == nil {
			try(stunt.Label(), duel.PlainAttack, duel.Declaration{Stunt: stunt})
		}
	}
	return report.AttackOddsTable(d, a.side, "Attack", attempts), failure
}
