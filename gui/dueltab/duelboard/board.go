package duelboard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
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
	box                fyne.CanvasObject
	pages              widgets.Pages
	cover, plot        fyne.CanvasObject
	coverTitle, prompt *widgets.Text
	uncover            *widgets.Button
	about              *widgets.Text
	told               [2]*widgets.Text
	forms              *fyne.Container
	placing            *widgets.Segments[bool]
	squares            map[string]*widgets.Tile
	defences           *widgets.Segments[string]
	attacks            [2]*widgets.Segments[string]
	cloak              *widgets.Tick
	ownDefence         fyne.CanvasObject

	turn turn
	// secret is set while a person is at the board, and rivalled if the foe is a
	// person too. The board is then covered until they say that the foe is not looking.
	secret, rivalled, covered bool
	// guessing is set while a tap on a square places the guess rather than the move.
	guessing bool
	draft    duel.Plot
}

func newBoard(v *view) *board {
	r := v.Rules().Duel
	b := &board{
		view: v, pages: widgets.NewPages(), squares: map[string]*widgets.Tile{}, prompt: widgets.Line("").Bold(), about: widgets.Line("").Small().Tinted(widgets.Muted),
		coverTitle: widgets.Paragraph("").Large().Aligned(fyne.TextAlignCenter),
	}
	b.uncover = widgets.NewButton("Show my plot", b.lift).Primary()
	b.cover = container.NewCenter(widgets.Columns{620}.Row(widgets.Down(
		b.coverTitle, widgets.Paragraph("The other duelist looks away. Nothing of a plot shows anywhere until both are revealed.").Aligned(fyne.TextAlignCenter).Tinted(widgets.Muted), container.NewCenter(b.uncover))))
	b.placing = widgets.NewSegments([]widgets.Option[bool]{{Value: false, Label: "Where I move"}, {Value: true, Label: "Where I strike"}}, func(guessing bool) {
		b.guessing = guessing
		v.Redraw()
	})
	options := func(forms []rules.Form) []widgets.Option[string] {
		return widgets.OptionsOf(forms, func(f rules.Form) (string, string) { return f.ID, f.Name })
	}
	b.defences = widgets.NewSegments(options(r.Defences), b.pickDefence)
	half := len(r.Attacks) / 2
	b.attacks = [2]*widgets.Segments[string]{widgets.NewSegments(options(r.Attacks[:half]), b.pickAttack), widgets.NewSegments(options(r.Attacks[half:]), b.pickAttack)}
	b.cloak = widgets.NewTick("With the cloak", func(on bool) { b.draft.WithCloak = on; v.Redraw() })
	row := widgets.Columns{56, widgets.Rest, 124}
	even := func(s *widgets.Segments[string]) fyne.CanvasObject {
		return container.NewGridWithRows(1, s.Box.Objects...)
	}
	b.ownDefence = row.Row(widgets.Caption("Defence"), even(b.defences), b.cloak)
	b.forms = widgets.Down(widgets.Reserved(0, b.ownDefence), widgets.Tight(row.Row(widgets.Caption("Attack"), even(b.attacks[0]), widgets.Blank()), row.Row(widgets.Blank(), even(b.attacks[1]), widgets.Blank())), b.about)
	for _, s := range duel.Sides() {
		b.told[s] = widgets.Paragraph("").Tinted(widgets.SideColor(s))
	}
	foot := container.NewStack(widgets.Reserved(0, b.forms), widgets.Inset(8, widgets.Down(b.told[0], b.told[1])))
	b.plot = container.NewBorder(widgets.Reserved(b.placing.Box.MinSize().Height, widgets.Lead(b.prompt, b.placing.Box)), foot, nil, nil, widgets.Inset(2, b.crosses(r)))
	b.box = widgets.Card(b.pages.Box)
	return b
}

// crosses draws the three heights, with forward at the top of each.
func (b *board) crosses(r *rules.Duel) fyne.CanvasObject {
	var heights []fyne.CanvasObject
	for height, name := range slices.Backward([]string{"Low", "Middle", "High"}) {
		cells := make([]fyne.CanvasObject, 9)
		for i := range cells {
			cells[i] = widgets.Blank()
		}
		cells[0] = widgets.Inset(6, widgets.Heading(name).Tinted(widgets.Muted))
		for _, s := range r.Positions {
			if s.Height == height {
				tile := widgets.NewTile(0).Compact()
				tile.OnTapped = func() { b.pickSquare(s.Name) }
				b.squares[s.Name], cells[3*(1-s.Ahead)+1+s.Across] = tile, tile
			}
		}
		heights = append(heights, container.New(cross{}, cells...))
	}
	return widgets.Columns{widgets.Rest, 6, widgets.Rest, 6, widgets.Rest}.Panes(heights[0], widgets.Blank(), heights[1], widgets.Blank(), heights[2])
}

// cross lays nine cells out three by three, as tall as there is room for, up to square.
type cross struct{}

func (cross) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 3*60) }

func (cross) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	cell := fyne.NewSize(size.Width/3, min(size.Height, size.Width)/3)
	top := (size.Height - 3*cell.Height) / 2
	for i, c := range cells {
		// The two ends have the longest names, and borrow room from the empty corners.
		var overhang float32
		if i == 1 || i == 7 {
			overhang = 14
		}
		c.Move(fyne.NewPos(cell.Width*float32(i%3)-overhang, top+cell.Height*float32(i/3)))
		c.Resize(cell.AddWidthHeight(2*overhang, 0))
	}
}

func (b *board) lift() {
	b.covered = false
	b.Redraw()
}

// conceal puts the cover back over a plot that is half made, and keeps the plot.
func (b *board) conceal() {
	b.covered = b.rivalled
	// A refusal names the position or the attack that was tried.
	b.Say("", false)
}

// whose is the side of the person who is to use the board, if anyone is.
func whose(d *duel.Duel) (side duel.Side, anyone bool) {
	if d.Stage == duel.Adjusting {
		return d.State.Reading.Reader, true
	}
	if waiting := d.Unplotted(); len(waiting) > 0 {
		return waiting[0], true
	}
	return 0, false
}

func (b *board) set(d *duel.Duel) {
	side, secret := whose(d)
	if now := (turn{d.ID, d.State.Round, d.Stage, side}); now != b.turn {
		b.turn, b.secret, b.guessing = now, secret, d.Stage == duel.Adjusting
		b.rivalled = secret && !d.Setup.OpenPlots && d.Fighter(side.Foe()).Temperament == ""
		b.covered = b.rivalled
		// The mark of the keyboard on this box would tell the next player that it was used.
		if c := b.Window.Canvas(); c.Focused() == b.cloak {
			c.Unfocus()
		}
		if b.draft = (duel.Plot{Defence: duel.NoDefence, Attack: duel.PlainAttack}); d.Stage == duel.Adjusting {
			b.draft = *d.Fighter(side).Plot
		}
	}
	if b.covered {
		b.coverTitle.SetTinted("Hand the laptop to "+d.Fighter(side).Name, widgets.SideColor(side))
		b.pages.Turn(b.cover)
		return
	}
	asking := d.Stage == duel.Adjusting && d.State.Reading.Aspect == ""
	widgets.ShowIf(secret && d.Stage == duel.Plotting, b.placing.Box, b.ownDefence)
	widgets.ShowIf(secret && !asking, b.forms)
	widgets.ShowIf(!secret, b.told[0], b.told[1])
	if secret {
		b.showDraft(d, asking)
	} else {
		b.showRevealed(d)
	}
	b.pages.Turn(b.plot)
}

func (b *board) showDraft(d *duel.Duel, asking bool) {
	side, r := b.turn.side, d.Rules
	f := d.Fighter(side)
	prompt := f.Name + ": where do you move?"
	switch {
	case asking:
		prompt = f.Name + " has read the foe, and may ask one thing."
	case d.Stage == duel.Adjusting:
		prompt = d.Told() + " Move the strike a step, or change the attack."
	case b.draft.Position != "" && b.draft.Guess != "":
		prompt = f.Name + ": choose a defence and an attack, and lock in."
	case b.guessing:
		prompt = f.Name + ": where will the foe be?"
	}
	b.prompt.SetTinted(prompt, widgets.SideColor(side))
	b.placing.Bind(b.guessing)
	last := d.Fighter(side.Foe()).Last
	for _, s := range r.Positions {
		marks, mood := []string(nil), widgets.Plain
		if d.Stage == duel.Adjusting && d.AdjustBar(s.Name, f.Plot.Attack) != nil {
			mood = widgets.Dim
		}
		if s.Name == b.draft.Position {
			marks, mood = append(marks, "Move"), widgets.Good
		}
		if s.Name == b.draft.Guess {
			marks, mood = append(marks, "Strike"), widgets.Busy
		}
		switch {
		case d.Stage == duel.Adjusting && d.State.Reading.Aspect == duel.AskPosition:
			if d.Glimpse() == s.Name {
				marks = append(marks, "Foe is here")
			}
		case marks == nil && last != nil && last.Position == s.Name:
			marks, mood = []string{"Foe was here"}, widgets.Bad
		case marks == nil && d.Stage == duel.Plotting && !b.guessing:
			marks = attacksFrom(d, side, s)
		}
		b.squares[s.Name].Set(s.Name, cmp.Or(strings.Join(marks, ", "), " "), mood, s.Name == b.draft.Position || s.Name == b.draft.Guess)
	}
	b.defences.BindBarred(b.draft.Defence, func(id string) bool { return b.defenceBar(d, id) != nil })
	for _, attacks := range b.attacks {
		attacks.BindBarred(b.draft.Attack, func(id string) bool { return d.AttackBar(side, b.draft.Position, id) != nil })
	}
	b.cloak.Bind(b.draft.WithCloak)
	widgets.ShowIf(f.Cloak.Whole && duel.CloakCanDefend(b.draft.Defence), b.cloak)
	defence, _ := r.Defence(b.draft.Defence)
	attack, _ := r.Attack(b.draft.Attack)
	about := attack.Name + ": " + explain.Lower(attack.About)
	if defence.ID != duel.NoDefence {
		about = defence.Name + ": " + explain.Lower(defence.About) + " " + about
	}
	if wasted := d.Wasted(side, b.draft); wasted != "" {
		b.about.SetTinted(wasted, theme.ColorNameWarning)
	} else {
		b.about.SetTinted(about, widgets.Muted)
	}
}

// attacksFrom names in a word each attack but the plain one that a side could make from a position.
func attacksFrom(d *duel.Duel, side duel.Side, from rules.Square) (words []string) {
	for _, form := range d.Rules.Attacks {
		if form.ID != duel.PlainAttack && d.AttackBar(side, from.Name, form.ID) == nil {
			words = append(words, strings.TrimSuffix(form.ID, "-punch"))
		}
	}
	return words
}

// showRevealed marks the plots that both sides have seen.
func (b *board) showRevealed(d *duel.Duel) {
	prompt := "Both plots are set."
	plots := [2]*duel.Plot{}
	if d.Revealed() || !d.MidRound() {
		plots, prompt = [2]*duel.Plot{d.Fighter(0).Last, d.Fighter(1).Last}, "The plots as last revealed. × marks where each struck."
	}
	if d.Stage == duel.Plotting && plots[0] == nil {
		prompt = "Muster plots for both duelists."
	}
	b.prompt.SetTinted(prompt, widgets.Muted)
	for side, p := range plots {
		told := ""
		if p != nil {
			told = d.Fighter(duel.Side(side)).Name + ": " + p.Describe(d.Rules) + "."
		}
		b.told[side].Set(told)
	}
	for _, s := range d.Rules.Positions {
		marks, mood := []string(nil), widgets.Dim
		if who := named(d, plots, func(p *duel.Plot) bool { return p.Position == s.Name }); who != "" {
			marks, mood = append(marks, who), widgets.Good
		}
		if who := named(d, plots, func(p *duel.Plot) bool { return p.Guess == s.Name && p.Defence != duel.Parry }); who != "" {
			marks, mood = append(marks, "× "+who), max(mood, widgets.Busy)
		}
		b.squares[s.Name].Set(s.Name, cmp.Or(strings.Join(marks, "\n"), " "), mood, false)
	}
}

// named says in a word whose plots pass a test, if anyone's.
func named(d *duel.Duel, plots [2]*duel.Plot, test func(*duel.Plot) bool) string {
	var who string
	for side, p := range plots {
		switch {
		case p == nil || !test(p):
		case who == "":
			who = shortName(d, duel.Side(side))
		default:
			who = "Both"
		}
	}
	return who
}

// shortName is the last word of a duelist's name, or the first if the two share that.
func shortName(d *duel.Duel, s duel.Side) string {
	own, other := strings.Fields(d.Fighter(s).Name), strings.Fields(d.Fighter(s.Foe()).Name)
	if last := own[len(own)-1]; last != other[len(other)-1] {
		return widgets.Clip(last, 9)
	}
	return widgets.Clip(own[0], 9)
}
