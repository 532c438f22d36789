package duelboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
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
	squares map[string]*square
	forms   *formChooser
	// revealed describes each side's last plot.
	revealed  [2]*widgets.Text
	lastPlots *fyne.Container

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
	b := &board{view: v, pages: widgets.NewPages(), squares: map[string]*square{}, prompt: widgets.Paragraph("").Bold()}
	b.prompt.LimitLines(2)
	b.cover = newCover(b)
	b.forms = newFormChooser(b)
	b.placing = widgets.NewSegments(parts.BoolOptions("Where I move", "Where I strike"), func(guessing bool) {
		b.guessing = guessing
		v.Redraw()
	})
	for _, s := range duel.Sides() {
		b.revealed[s] = widgets.Line("").Tinted(widgets.SideColor(s))
	}
	b.lastPlots = widgets.TightVBox(b.revealed[0], b.revealed[1])
	head := widgets.Reserved(b.placing.Box.MinSize().Height, widgets.LeadRow(b.prompt, b.placing.Box))
	foot := container.NewStack(widgets.Reserved(0, b.forms.box), widgets.Reserved(0, b.lastPlots))
	b.plot = container.NewBorder(head, foot, nil, nil, b.buildSquares(v.Rules().Duel))
	b.box = widgets.Card(b.pages.Box)
	return b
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
	if b.forms.hasKeyboard() {
		b.Window.Canvas().Unfocus()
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
	widgets.ShowIf(b.inUse() && d.Stage == duel.Plotting, b.placing.Box)
	widgets.ShowIf(b.inUse() && !choosingQuestion(d), b.forms.box)
	widgets.ShowIf(!b.inUse(), b.lastPlots)
	if b.inUse() {
		b.showDraft(d)
	} else {
		b.showRevealed(d)
	}
	b.pages.ShowPage(b.plot)
}
