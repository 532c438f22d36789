package widgets

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
)

// Field is an entry that saves what is typed when the GM presses Enter or
// leaves it. A refused value stays in the field, flagged, with the reason in
// its Problem; Escape puts the saved value back. Turning to another window
// saves nothing, and the typing goes on where it stopped.
type Field struct {
	widget.Entry
	OnEnter func()         // if set, runs after Enter has saved the field
	OnArrow func(step int) // if set, takes the up and down keys, as -1 and 1
	onFocus func()         // if set, runs when the field takes the keyboard

	// OnlyOnEnter leaves what is typed in the field, unsaved, when the GM leaves it.
	OnlyOnEnter bool
	// PastedBreak, if set, stands for each line break of what is pasted into a one-line field.
	PastedBreak string

	save       func(string) error
	readNumber func(string) (int, error) // how Read understands the text
	problem    *Problem
	owner      entity.ID
	saved      string
	flagged    bool
	typedOver  bool
}

// NewField makes a field that saves through save.
func NewField(problem *Problem, save func(string) error) *Field {
	f := &Field{save: save, readNumber: entity.ReadNumber, problem: problem}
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

// NumberInput makes a field that only holds a whole number, for a dialog to read.
func NumberInput(n int) *Field { return NewInput(strconv.Itoa(n)) }

// AdjustableInput is NumberInput for a running figure, such as gold, which "+63" or "-5" adjusts.
func AdjustableInput(n int) *Field { return PoolInput(n, math.MaxInt) }

// PoolInput is AdjustableInput for hit points and the like, where adding stops at the full figure.
func PoolInput(n, full int) *Field {
	f := NewInput(entity.AdjustableText(n))
	f.readNumber = func(text string) (int, error) {
		adjustment, err := entity.ReadAdjustment(text)
		return adjustment.ApplyUpTo(n, full), err
	}
	return f
}

// NumberField makes a field that saves a whole number.
func NumberField(problem *Problem, save func(int) error) *Field {
	return parsingField(problem, entity.ReadNumber, save)
}

// OptionalField makes a field that saves a whole number that may be left blank.
func OptionalField(problem *Problem, save func(*int) error) *Field {
	return parsingField(problem, ReadOptional, save)
}

func parsingField[T any](problem *Problem, parse func(string) (T, error), save func(T) error) *Field {
	return NewField(problem, func(text string) error {
		value, err := parse(text)
		if err != nil {
			return err
		}
		return save(value)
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

// TypedOver keeps the value selected after a click or Enter, so that whatever is typed next, such as "-3", stands alone.
func (f *Field) TypedOver() *Field { f.typedOver = true; return f }

// Tapped implements fyne.Tappable.
func (f *Field) Tapped(at *fyne.PointEvent) {
	f.Entry.Tapped(at)
	if f.typedOver && !f.Dirty() {
		f.selectValue()
	}
}

// Lines makes the field several lines high. It then saves when the GM leaves it.
func (f *Field) Lines(n int) *Field {
	f.MultiLine = true
	f.Wrapping = fyne.TextWrapWord
	f.SetMinRowsVisible(n)
	return f
}

// Bind shows owner's saved value. What the GM is typing stays, unless the
// value or its owner has changed.
func (f *Field) Bind(owner entity.ID, saved string) {
	if f.owner != owner || f.saved != saved {
		f.owner = owner
		f.saved = saved
		f.Revert()
	}
}

// BindNumber shows owner's saved whole number.
func (f *Field) BindNumber(owner entity.ID, saved int) { f.Bind(owner, strconv.Itoa(saved)) }

// BindOptional shows owner's saved number or, if there is none, hints at the derived one.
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
	*into, err = f.readNumber(f.Text)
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
	if p := f.problem; p != nil && (err != nil || p.field == f) {
		p.Report(err)
		p.field = f
	}
	if f.flagged != (err != nil) {
		f.flagged = err != nil
		f.Refresh()
	}
}

// Commit saves what has been typed, and reports whether it was accepted.
func (f *Field) Commit() bool {
	defer RecoverPanic()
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
	if !focusMovedInWindow() {
		return
	}
	scrollInDialog(f)
	if f.onFocus != nil {
		f.onFocus()
	}
	f.selectValue()
}

func (f *Field) selectValue() {
	if !f.MultiLine && !f.OnlyOnEnter && f.Text != "" {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost saves the field.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if focusMovedInWindow() && !f.OnlyOnEnter {
		f.Commit()
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, isPaste := shortcut.(*fyne.ShortcutPaste); isPaste && f.PastedBreak != "" {
		shortcut = &fyne.ShortcutPaste{Clipboard: joinedLines{paste.Clipboard, f.PastedBreak}}
	}
	f.Entry.TypedShortcut(shortcut)
	// Fyne keeps from the window any shortcut that is typed in an entry, unless a menu has it.
	window, hasShortcuts := fyne.CurrentApp().Driver().CanvasForObject(f).(fyne.Shortcutable)
	if _, isCustom := shortcut.(*desktop.CustomShortcut); isCustom && hasShortcuts {
		window.TypedShortcut(shortcut)
	}
}

// joinedLines is a clipboard whose lines are read as one, with a mark between them.
type joinedLines struct {
	fyne.Clipboard
	mark string
}

func (j joinedLines) Content() string {
	return strings.Join(strings.FieldsFunc(j.Clipboard.Content(), func(r rune) bool { return r == '\n' || r == '\r' }), j.mark)
}

// KeyDown implements desktop.Keyable.
func (f *Field) KeyDown(key *fyne.KeyEvent) {
	pressWatcher{}.KeyDown(key)
	f.Entry.KeyDown(key)
}

// KeyUp implements desktop.Keyable.
func (f *Field) KeyUp(key *fyne.KeyEvent) {
	pressWatcher{}.KeyUp(key)
	f.Entry.KeyUp(key)
}

// TypedRune types a letter, which a search acts on at once.
// The space that pressed a button is not typed into the form that it opened.
func (f *Field) TypedRune(letter rune) {
	defer RecoverPanic()
	if letter != ' ' || !stillHeld(fyne.KeySpace) {
		f.Entry.TypedRune(letter)
	}
}

// TypedKey handles Enter and Escape.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	defer RecoverPanic()
	switch {
	case stillHeld(key.Name):
	case isEnter(key) && !f.MultiLine:
		if takePress(key.Name) && f.Commit() {
			f.entered()
		}
	case key.Name == fyne.KeyUp && f.OnArrow != nil:
		f.OnArrow(-1)
	case key.Name == fyne.KeyDown && f.OnArrow != nil:
		f.OnArrow(1)
	case key.Name == fyne.KeyEscape && f.Unsaved():
		if takePress(key.Name) {
			f.Revert()
		}
	case key.Name == fyne.KeyEscape:
		if takePress(key.Name) {
			escapeFrom(f)
		}
	default:
		f.Entry.TypedKey(key)
	}
}

func (f *Field) entered() {
	if f.typedOver {
		f.selectValue()
	}
	if f.OnEnter != nil {
		f.OnEnter()
	}
}

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// CreateRenderer adds the relay for the mouse wheel, and the frame that flags a wrong value.
// Fyne's own mark would take all the room in a narrow field.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	frame := &canvas.Rectangle{FillColor: color.Transparent, StrokeColor: theme.Color(theme.ColorNameError), StrokeWidth: 2}
	frame.CornerRadius = 4
	frame.Hidden = !f.flagged
	entry := f.Entry.CreateRenderer()
	framed := overlayRenderer{entry, frame}
	return &fieldRenderer{overlayRenderer{framed, newWheelRelay(f, entry)}, f, frame}
}

type fieldRenderer struct {
	overlayRenderer
	field *Field
	frame *canvas.Rectangle
}

func (r *fieldRenderer) Refresh() {
	r.frame.StrokeColor = theme.Color(theme.ColorNameError)
	r.frame.Hidden = !r.field.flagged
	r.frame.Refresh()
	r.WidgetRenderer.Refresh()
}
