package duelboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// turn identifies one person's time at the board. When it changes, the board forgets what was on it.
type turn struct {
	duel  entity.ID
	round int
	stage duel.Stage
	side  duel.Side
}

// board is the dueling plot: where a person plots or uses a reading, and
// otherwise where the revealed plots are shown.
type board struct {
	*view
	box     fyne.CanvasObject
	pages   widgets.Pages
	cover   *cover
	plot    fyne.CanvasObject
	prompt  *widgets.Text
	placing *widgets.Segments[bool]
	squares map[string]*widgets.Tile
	// forms holds the choice of a defence and an attack, and about describes the two chosen.
	forms, defenceRow *fyne.Container
	defences          *widgets.Segments[string]
	attacks           [2]*widgets.Segments[string]
	cloak             *widgets.CheckBox
	about             *widgets.Text
	// revealed describes each side's last plot.
	revealed [2]*widgets.Text

	turn turn
	// awaited is set while a person has to use the board, and needsCover if the foe is a
	// person too. The board is then covered until they say that the foe is not looking.
	awaited, needsCover bool
	holder              holder
	// guessing is set while a tap on a square places the guess rather than the move.
	guessing bool
	draft    duel.Plot
}

func newBoard(v *view) *board {
	b := &board{view: v, pages: widgets.NewPages(), squares: map[string]*widgets.Tile{}, prompt: widgets.Line("").Bold()}
	b.cover = newCover(b)
	b.forms = b.buildForms(v.Rules().Duel)
	b.placing = widgets.NewSegments(parts.BoolOptions("Where I move", "Where I strike"), func(guessing bool) {
		b.guessing = guessing
		v.Redraw()
	})
	for _, s := range duel.Sides() {
		b.revealed[s] = widgets.Paragraph("").Tinted(widgets.SideColor(s))
	}
	head := widgets.Reserved(b.placing.Box.MinSize().Height, widgets.LeadRow(b.prompt, b.placing.Box))
	foot := container.NewStack(widgets.Reserved(0, b.forms), widgets.Inset(8, widgets.VBox(b.revealed[0], b.revealed[1])))
	b.plot = container.NewBorder(head, foot, nil, nil, widgets.Inset(2, b.buildSquares(v.Rules().Duel)))
	b.box = widgets.Card(b.pages.Box)
	return b
}

// buildForms has one row of defences and two of attacks.
func (b *board) buildForms(r *rules.Duel) *fyne.Container {
	segments := func(forms []rules.Form, pick func(id string)) *widgets.Segments[string] {
		return widgets.NewSegments(widgets.OptionsOf(forms, func(f rules.Form) (string, string) { return f.ID, f.Name }), pick)
	}
	half := len(r.Attacks) / 2
	b.defences = segments(r.Defences, b.pickDefence)
	b.attacks[0] = segments(r.Attacks[:half], b.pickAttack)
	b.attacks[1] = segments(r.Attacks[half:], b.pickAttack)
	b.cloak = widgets.NewCheckBox("With the cloak", func(on bool) {
		b.draft.WithCloak = on
		b.Redraw()
	})
	b.about = widgets.Line("").Small().Tinted(widgets.Muted)
	row := func(caption fyne.CanvasObject, forms *widgets.Segments[string], extra fyne.CanvasObject) *fyne.Container {
		return widgets.Columns{56, widgets.Rest, 124}.Row(caption, container.NewGridWithRows(1, forms.Box.Objects...), extra)
	}
	b.defenceRow = row(widgets.Caption("Defence"), b.defences, b.cloak)
	attackRows := widgets.TightVBox(
		row(widgets.Caption("Attack"), b.attacks[0], widgets.Blank()),
		row(widgets.Blank(), b.attacks[1], widgets.Blank()))
	return widgets.VBox(widgets.Reserved(0, b.defenceRow), attackRows, b.about)
}

// inUse reports whether a person is at the board now.
func (b *board) inUse() bool { return b.awaited && (b.holder == gmHolds || b.holder == playerHolds) }

// plotter is the side of the person who is to use the board, if anyone is.
func plotter(d *duel.Duel) (side duel.Side, anyone bool) {
	if d.Stage == duel.Adjusting {
		return d.State.Reading.Reader, true
	}
	if waiting := d.SidesToPlot(); len(waiting) > 0 {
		return waiting[0], true
	}
	return 0, false
}

// choosingQuestion reports whether a duelist has read the foe, and has yet to say what they ask.
func choosingQuestion(d *duel.Duel) bool {
	return d.Stage == duel.Adjusting && d.State.Reading.Aspect == ""
}

// followTurn starts the board afresh whenever it passes to another person, round or stage.
func (b *board) followTurn(d *duel.Duel) {
	side, anyone := plotter(d)
	now := turn{d.ID, d.State.Round, d.Stage, side}
	if now == b.turn {
		return
	}
	if now.duel != b.turn.duel {
		b.holder = gmHolds
	}
	b.turn = now
	b.awaited = anyone
	b.guessing = d.Stage == duel.Adjusting
	foeIsPerson := d.Fighter(side.Foe()).Temperament == ""
	b.needsCover = anyone && foeIsPerson && !d.Setup.OpenPlots
	b.passOn()
	// The mark of the keyboard on this box would tell the next player that it was used.
	if c := b.Window.Canvas(); c.Focused() == b.cloak {
		c.Unfocus()
	}
	b.draft = duel.Plot{Defence: d20.NoDefence, Attack: duel.PlainAttack}
	if d.Stage == duel.Adjusting {
		b.draft = *d.Fighter(side).Plot
	}
}

func (b *board) set(d *duel.Duel) {
	if b.holder == changingHands {
		b.cover.set(b)
		b.pages.ShowPage(b.cover.box)
		return
	}
	widgets.ShowIf(b.inUse() && d.Stage == duel.Plotting, b.placing.Box, b.defenceRow)
	widgets.ShowIf(b.inUse() && !choosingQuestion(d), b.forms)
	widgets.ShowIf(!b.inUse(), b.revealed[0], b.revealed[1])
	if b.inUse() {
		b.showDraft(d)
	} else {
		b.showRevealed(d)
	}
	b.pages.ShowPage(b.plot)
}
