package widgets

import (
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
)

// Field is an entry that saves what is typed when the GM presses Enter or
// leaves it. A refused value stays in the field, flagged, with the reason in
// its Problem; Escape puts the saved value back.
type Field struct {
	widget.Entry
	// OnEnter, if set, runs after Enter has saved the field.
	OnEnter func()
	// OnArrow, if set, takes the up and down keys, as -1 and 1.
	OnArrow func(step int)

	save    func(string) error
	problem *Problem
	owner   entity.ID
	saved   string
	flagged bool
	// onFocus, if set, runs when the field takes the keyboard.
	onFocus func()
}

// NewField makes a field that saves through save.
func NewField(problem *Problem, save func(string) error) *Field {
	f := &Field{save: save, problem: problem}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// NewInput makes a field that only holds text, for a dialog to read.
func NewInput(text string) *Field {
	f := NewField(nil, nil)
	f.Text, f.saved = text, text
	return f
}

// NumberInput is NewInput for a whole number.
func NumberInput(n int) *Field { return NewInput(strconv.Itoa(n)) }

// NumberField is NewField for a whole number.
func NumberField(problem *Problem, save func(int) error) *Field {
	return NewField(problem, func(text string) error {
		n, err := entity.ReadNumber(text)
		if err != nil {
			return err
		}
		return save(n)
	})
}

// OptionalField is NewField for a whole number that may be left blank.
func OptionalField(problem *Problem, save func(*int) error) *Field {
	return NewField(problem, func(text string) error {
		n, err := ReadOptional(text)
		if err != nil {
			return err
		}
		return save(n)
	})
}

// ReadOptional reads a whole number, or nil for blank text.
func ReadOptional(text string) (*int, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	n, err := entity.ReadNumber(text)
	return &n, err
}

// Hinted sets the text shown while the field is empty.
func (f *Field) Hinted(hint string) *Field { f.PlaceHolder = hint; return f }

// Lines makes the field several lines high. It then saves when the GM leaves it.
func (f *Field) Lines(n int) *Field {
	f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	f.SetMinRowsVisible(n)
	return f
}

// Bind shows owner's saved value. What the GM is typing stays, unless the
// value or its owner has changed.
func (f *Field) Bind(owner entity.ID, saved string) {
	if f.owner != owner || f.saved != saved {
		f.owner, f.saved = owner, saved
		f.Revert()
	}
}

// BindNumber is Bind for a whole number.
func (f *Field) BindNumber(owner entity.ID, saved int) { f.Bind(owner, strconv.Itoa(saved)) }

// BindOptional is Bind for a number that, left blank, is derived.
func (f *Field) BindOptional(owner entity.ID, saved *int, derived string) {
	text := ""
	if saved != nil {
		text = strconv.Itoa(*saved)
	}
	f.Bind(owner, text)
	if f.PlaceHolder != derived {
		f.SetPlaceHolder(derived)
	}
}

// Read reads the field as a whole number, and flags it if it is not one.
func (f *Field) Read(into *int) (err error) {
	*into, err = entity.ReadNumber(f.Text)
	f.Flag(err)
	return err
}

// Dirty reports whether the GM has changed the field's text.
func (f *Field) Dirty() bool { return f.Text != f.saved }

// Unsaved reports whether leaving the field would save something.
func (f *Field) Unsaved() bool { return f.save != nil && f.Dirty() }

// Revert puts the saved value back.
func (f *Field) Revert() {
	if f.Dirty() {
		f.SetText(f.saved)
	}
	f.Flag(nil)
}

// Flag marks the field as wrong, or as right again for nil.
func (f *Field) Flag(err error) {
	if p := f.problem; p != nil && (err != nil || p.about == f) {
		p.Report(err)
		p.about = f
	}
	if f.flagged != (err != nil) {
		f.flagged = err != nil
		f.Refresh()
	}
}

// Commit saves what has been typed, and reports whether it was accepted.
func (f *Field) Commit() bool {
	defer Catch()
	if f.save == nil {
		return true
	}
	if f.Dirty() {
		if err := f.save(f.Text); err != nil {
			f.Flag(err)
			return false
		}
	}
	f.Revert()
	return true
}

// AcceptsTab lets Tab move on, even from a field of several lines.
func (f *Field) AcceptsTab() bool { return false }

// FocusGained selects a one-line value, so that typing replaces it.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	if f.onFocus != nil {
		f.onFocus()
	}
	f.selectValue()
}

func (f *Field) selectValue() {
	if !f.MultiLine && f.Text != "" {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost saves the field.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.Commit()
}

// TypedRune types a letter, which a search acts on at once.
func (f *Field) TypedRune(letter rune) {
	defer Catch()
	f.Entry.TypedRune(letter)
}

// TypedKey handles Enter and Escape.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	defer Catch()
	switch {
	case isEnter(key) && !f.MultiLine:
		if f.Commit() && f.OnEnter != nil {
			f.OnEnter()
		}
	case f.OnArrow != nil && (key.Name == fyne.KeyUp || key.Name == fyne.KeyDown):
		f.OnArrow(map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name])
	case key.Name == fyne.KeyEscape && f.Unsaved():
		f.Revert()
	case key.Name == fyne.KeyEscape:
		dismissAround(f)
	default:
		f.Entry.TypedKey(key)
	}
}

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// CreateRenderer adds the frame that flags a wrong value. Fyne's own mark
// would take all the room in a narrow field.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	frame := &canvas.Rectangle{FillColor: color.Transparent, StrokeWidth: 2, CornerRadius: 4}
	frame.StrokeColor, frame.Hidden = theme.Color(theme.ColorNameError), !f.flagged
	return &fieldRenderer{overlaid{f.Entry.CreateRenderer(), frame}, f, frame}
}

type fieldRenderer struct {
	overlaid
	field *Field
	frame *canvas.Rectangle
}

func (r *fieldRenderer) Refresh() {
	r.frame.StrokeColor, r.frame.Hidden = theme.Color(theme.ColorNameError), !r.field.flagged
	r.frame.Refresh()
	r.WidgetRenderer.Refresh()
}
