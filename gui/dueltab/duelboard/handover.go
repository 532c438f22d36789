package duelboard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/duel"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// holder is who has the laptop, in a duel where it goes round the table.
type holder int

const (
	// gmHolds shows everything, and the board to whoever is to plot.
	gmHolds holder = iota
	// gmKeeps shows everything but the board, which is for the next person.
	gmKeeps
	// changingHands shows the cover, and otherwise only what the players' window may.
	changingHands
	// playerHolds shows a player the board and their own card, and otherwise only what the players' window may.
	playerHolds
)

func (h holder) playersLooking() bool { return h == changingHands || h == playerHolds }

// mayShowFoesFigures reports whether a side may be shown what is worked out from the foe's armour class or hit points.
func (v *view) mayShowFoesFigures(s duel.Side) bool {
	return !v.PlayersLooking() || v.Public.Own[s.Foe()]
}

// cover stands in for the board while the laptop changes hands.
type cover struct {
	box           fyne.CanvasObject
	title, advice *widgets.Text
	myPlot        *widgets.Button
}

func newCover(b *board) *cover {
	c := &cover{
		title:  widgets.Paragraph("").Large().Aligned(fyne.TextAlignCenter),
		advice: parts.Advice("").Aligned(fyne.TextAlignCenter),
		myPlot: widgets.NewButton("Show my plot", func() { b.handTo(playerHolds) }).Primary(),
	}
	buttons := container.NewCenter(container.NewHBox(c.myPlot, widgets.NewButton("Show the GM's view", b.handToGM)))
	c.box = container.NewCenter(widgets.Columns{700}.Row(widgets.VBox(c.title, c.advice, buttons)))
	return c
}

func (c *cover) set(b *board) {
	widgets.ShowIf(b.playerIsNext(), c.myPlot)
	if b.playerIsNext() {
		c.title.SetTinted("Hand the laptop to "+b.nextHolder(), widgets.SideColor(b.turn.side))
		c.advice.Set("The other duelist looks away. Nothing of a plot shows anywhere until both are revealed.")
	} else {
		c.title.SetTinted("Hand the laptop to "+b.nextHolder(), widgets.Muted)
		c.advice.Set("What comes next is for the GM's eyes alone.")
	}
}

// playerIsNext reports whether the board waits for the player of a PC.
func (b *board) playerIsNext() bool { return b.awaited && b.duel().Fighter(b.turn.side).Player }

// nextHolder names, as the players may know them, whoever is to have the laptop once it has changed hands.
func (b *board) nextHolder() string {
	if b.playerIsNext() {
		return b.Public.Names[b.turn.side]
	}
	return "the GM"
}

func (b *board) handTo(h holder) {
	b.holder = h
	// A refusal names the position or the attack that was tried.
	b.Say("", false)
	b.Redraw()
}

func (b *board) handToGM() {
	if b.needsCover && b.playerIsNext() {
		b.handTo(gmKeeps)
	} else {
		b.handTo(gmHolds)
	}
}

// conceal puts the cover back over a plot that is half made, and keeps the plot.
func (b *board) conceal() {
	if b.needsCover || b.holder == playerHolds {
		b.holder = changingHands
	}
	b.Say("", false)
}

// passOn decides who has the laptop as the board comes to another person, round or stage of the same duel.
func (b *board) passOn() {
	switch {
	case b.needsCover && b.holder == gmKeeps && b.playerIsNext():
		// The GM is undoing or overruling, and has not finished with it.
	case b.needsCover || b.holder.playersLooking():
		b.holder = changingHands
	default:
		b.holder = gmHolds
	}
}

// publicCard is a duelist as the players' window shows them.
type publicCard struct {
	box                *fyne.Container
	name, state, lines *widgets.Text
	bar                *widgets.Bar
	frame              *widgets.Swatch
}

func newPublicCard(side duel.Side) *publicCard {
	tint := widgets.SideColor(side)
	c := &publicCard{
		name: widgets.Heading("").Tinted(tint), state: widgets.Words("").Bold(), lines: widgets.Paragraph(""),
		bar: widgets.NewBar(tint), frame: widgets.Frame(tint),
	}
	c.box = widgets.Card(widgets.TightVBox(widgets.LeadRow(c.name, c.state), c.bar, c.lines))
	c.box.Add(c.frame)
	return c
}

func (c *publicCard) set(card report.Card) {
	c.name.Set(card.Name)
	c.state.Set(card.State)
	c.lines.SetOrHide(strings.Join(card.Lines, "\n"))
	c.bar.Set(card.Part, card.Whole)
	widgets.ShowIf(card.Whole > 0, c.bar)
	widgets.ShowIf(card.Active, c.frame)
}
