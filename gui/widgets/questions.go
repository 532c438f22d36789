package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/explain"
)

// Questions is where the GM answers a waiting procedure. Dice are typed in
// place: 63 Tab 41 Enter, with an empty field left to Muster.
type Questions struct {
	Box     *fyne.Container
	env     *Env
	answer  func(ask.Replies) error
	notes   *Text
	hint    *Text
	rows    *Rows[*questionRow]
	scroll  *fyne.Container
	problem *Problem
	next    *Button
	open    []ask.Question
	// first is what takes the keyboard when the questions are new.
	first fyne.Focusable
	// answered counts the answers given so far, to tell a question put again from one still open.
	answered int
	// sending is set while answers are on their way. What is shown meanwhile is
	// new, even if it reads the same, as a fighter's second attack does.
	sending bool
}

// NewQuestions makes the panel. answerAndFinish also has Muster roll the rest of the procedure.
func NewQuestions(env *Env, answer, answerAndFinish func(ask.Replies) error) *Questions {
	q := &Questions{env: env, answer: answer, notes: Paragraph(""), problem: NewProblem()}
	q.hint = Paragraph("Type what the dice show. Muster rolls any left blank.").Small().Tinted(Muted)
	q.rows = NewRows(VBox(), q.newRow)
	q.next = NewButton("Continue", q.Submit).Primary()
	q.scroll = ScrollPast(roomyQuestions, q.rows.Box)
	finish := NewButton("Muster does the rest", func() { q.send(answerAndFinish) })
	q.Box = VBox(q.notes, q.scroll, q.problem.Text, q.hint, LeadRow(q.next, finish))
	return q
}

// These are the heights past which the questions scroll.
const roomyQuestions, crampedQuestions = 330, 170

// SetCramped has the questions scroll sooner, to keep the buttons in view in a low window.
func (q *Questions) SetCramped(cramped bool) {
	q.scroll.Layout = cappedAt(roomyQuestions, q.rows.Box)
	if cramped {
		q.scroll.Layout = cappedAt(crampedQuestions, q.rows.Box)
	}
}

// Set shows the open questions. Typing stays until the questions
// change, and then the first of the new ones takes the keyboard.
func (q *Questions) Set(pending ask.Pending) {
	q.notes.SetOrHide(strings.Join(pending.Notes, "\n"))
	same := slices.EqualFunc(q.open, pending.Open, func(a, b ask.Question) bool { return a.Key == b.Key && a.Who == b.Who })
	fresh := !same || q.sending || q.answered != len(pending.Answers)
	q.open = pending.Open
	q.answered = len(pending.Answers)
	// A die that has left the screen must not keep the keyboard, or Undo would go to its typing.
	for i, r := range q.rows.Shown() {
		if c := q.env.Window.Canvas(); i >= len(q.open) && c.Focused() == r.field {
			c.Unfocus()
		}
	}
	q.rows.Show(len(q.open), func(i int, r *questionRow) { r.set(q.open[i], fresh, len(q.open) == 1) })
	firstDie := slices.IndexFunc(q.open, func(open ask.Question) bool { return !open.IsChoice() })
	ShowIf(firstDie >= 0, q.hint)
	if !fresh || len(q.open) == 0 {
		return
	}
	q.problem.Report(nil)
	Reveal(q.scroll, q.rows.Shown()[0].box)
	q.first = q.next
	if firstDie >= 0 {
		q.first = q.rows.Shown()[firstDie].field
	}
	q.env.Offer(q.first)
}

// Ask shows the panel as a dialog, which is for the answer to dismiss. Closing it sooner leaves the questions waiting.
func (q *Questions) Ask(title string, pending ask.Pending) {
	q.Set(pending)
	later := NewButton("Later", func() { escapeFrom(q.next) })
	openForm(q.env.Window, title, 440, []fyne.CanvasObject{q.Box}, LeadRow(Blank(), later))
	q.env.Focus(q.first)
	q.env.Offer(nil)
}

// RegainKeyboard gives the keyboard back to the first die that is still blank, if a click elsewhere has left it with nothing.
func (q *Questions) RegainKeyboard() {
	rows := q.rows.Shown()
	blank := slices.IndexFunc(rows, func(r *questionRow) bool { return !r.question.IsChoice() && r.field.Text == "" })
	switch {
	case q.env.Window.Canvas().Focused() != nil:
	case blank >= 0:
		q.env.Offer(rows[blank].field)
	default:
		q.env.Offer(q.next)
	}
}

// Submit sends the answers.
func (q *Questions) Submit() { q.send(q.answer) }

func (q *Questions) send(to func(ask.Replies) error) {
	replies := ask.Replies{}
	for _, r := range q.rows.Shown() {
		err := r.question.Check(r.reply())
		r.field.Flag(err)
		if err != nil {
			q.env.Focus(r.field)
			r.field.selectValue()
			return
		}
		replies[r.question.Key] = r.reply()
	}
	q.sending = true
	err := to(replies)
	q.sending = false
	q.problem.Report(err)
}

// Keep sends only the dice that have been typed, leaving the rest open.
func (q *Questions) Keep() {
	replies := ask.Replies{}
	for _, r := range q.rows.Shown() {
		if typed := strings.TrimSpace(r.field.Text); typed != "" && r.question.Check(typed) == nil {
			replies[r.question.Key] = typed
		}
	}
	if len(replies) > 0 {
		q.env.Try(q.answer(replies))
	}
}

type questionRow struct {
	box, die, choice *fyne.Container
	question         ask.Question
	who, what, title *Text
	field            *Field
	options          *Picker[string]
	// tiles stand in for options where those need explaining, or are the only two on the panel. A tap on one answers.
	tiles  *Rows[*Tile]
	submit func()
}

func (q *Questions) newRow() *questionRow {
	r := &questionRow{
		who: Paragraph("").Bold(), what: Paragraph("").Small().Tinted(Muted), title: Paragraph("").Bold(),
		field: NewField(q.problem, nil), options: NewPicker[string](nil, nil),
		tiles: NewRows(TightVBox(), func() *Tile { return NewTile(0) }), submit: q.Submit,
	}
	r.field.OnEnter = q.Submit
	r.field.onFocus = func() { Reveal(q.scroll, r.box) }
	r.die = Columns{84, Rest}.Row(r.field, TightVBox(r.who, r.what))
	r.choice = TightVBox(r.title, r.options, r.tiles.Box)
	r.box = TightVBox(r.die, r.choice)
	return r
}

func (r *questionRow) Content() fyne.CanvasObject { return r.box }

func (r *questionRow) set(q ask.Question, fresh, alone bool) {
	r.question = q
	ShowIf(q.IsChoice(), r.choice)
	ShowIf(!q.IsChoice(), r.die)
	who, what := q.Who, explain.Capital(q.What)
	if who == "" {
		who, what = what, q.Dice.DiceOnly()
	}
	if q.Hint != "" {
		what += ", " + q.Hint
	}
	r.who.Set(who)
	r.what.Set(what)
	r.title.Set(q.Title())
	if fresh {
		r.field.Revert()
		r.field.SetPlaceHolder(q.Dice.DiceOnly())
		r.options.Offer(OptionsOf(q.Options, func(o ask.Option) (string, string) { return o.Value, o.Label }))
		r.options.Bind(q.Proposal)
	}
	explained := slices.ContainsFunc(q.Options, func(o ask.Option) bool { return o.About != "" })
	tiled := explained || (alone && len(q.Options) == 2)
	ShowIf(!tiled, r.options)
	ShowIf(tiled, r.tiles.Box)
	r.tiles.Show(len(q.Options), func(i int, tile *Tile) {
		o := q.Options[i]
		tile.Set(o.Label, o.About, Plain, o.Value == r.options.Value())
		tile.OnTapped = func() {
			r.options.Bind(o.Value)
			r.submit()
		}
	})
}

func (r *questionRow) reply() string {
	if r.question.IsChoice() {
		return r.options.Value()
	}
	return r.field.Text
}
