package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Option is a value with the words that the GM reads for it.
type Option[T comparable] struct {
	Value T
	Label string
}

// Labeller is a value that has words of its own.
type Labeller interface {
	comparable
	Label() string
}

// Options lists values under their own labels.
func Options[T Labeller](values []T) []Option[T] {
	return OptionsOf(values, func(v T) (T, string) { return v, v.Label() })
}

// OptionsOf makes an option of each thing.
func OptionsOf[S any, T comparable](things []S, option func(S) (T, string)) []Option[T] {
	options := make([]Option[T], len(things))
	for i, thing := range things {
		options[i].Value, options[i].Label = option(thing)
	}
	return options
}

// WithNone puts an option for the zero value first.
func WithNone[T comparable](label string, options []Option[T]) []Option[T] {
	return append([]Option[T]{{Label: label}}, options...)
}

// Picker is a drop-down list of values. With a callback, it shows only what
// Bind gives it, so a refused choice does not stick.
type Picker[T comparable] struct {
	widget.Select
	pressWatcher
	options []Option[T]
	value   T
	minSize sizeCache[string]
	// refusal, if set, says why a value cannot be picked.
	refusal func(T) error
}

// NewPicker makes a picker. pick may be nil, for a dialog to read Value.
func NewPicker[T comparable](options []Option[T], pick func(T)) *Picker[T] {
	p := &Picker[T]{}
	p.ExtendBaseWidget(p)
	p.PlaceHolder = " "
	p.Offer(options)
	p.OnChanged = func(string) {
		defer RecoverPanic()
		if i := p.SelectedIndex(); i >= 0 && pick == nil {
			p.value = p.options[i].Value
		} else if i >= 0 {
			pick(p.options[i].Value)
			p.Bind(p.value)
		}
	}
	return p
}

// Hinted sets the text shown while nothing is picked.
func (p *Picker[T]) Hinted(hint string) *Picker[T] { p.PlaceHolder = hint; return p }

// Dimming has the list dim each value that has a refusal, and give the reason beside it.
func (p *Picker[T]) Dimming(refusal func(T) error) *Picker[T] {
	p.refusal = refusal
	return p
}

// Tapped drops the list.
func (p *Picker[T]) Tapped(at *fyne.PointEvent) {
	defer RecoverPanic()
	if p.refusal == nil || p.Disabled() {
		p.Select.Tapped(at)
		return
	}
	var items []*fyne.MenuItem
	for i, o := range p.options {
		label, refusal := o.Label, p.refusal(o.Value)
		if refusal != nil {
			label += " (" + strings.TrimPrefix(refusal.Error(), label+" ") + ")"
		}
		items = append(items, MenuItem(label, refusal == nil, func() { p.SetSelectedIndex(i) }))
	}
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), canvasOf(p), fyne.NewPos(0, p.Size().Height), p)
}

// MinSize implements fyne.Widget.
func (p *Picker[T]) MinSize() fyne.Size { return p.minSize.get(p.PlaceHolder, p.Select.MinSize) }

// Offer changes the options.
func (p *Picker[T]) Offer(options []Option[T]) {
	p.options = options
	p.Options = make([]string, len(options))
	for i, o := range options {
		p.Options[i] = o.Label
	}
	p.Bind(p.value)
}

// Bind shows a value.
func (p *Picker[T]) Bind(value T) {
	label := ""
	if i := slices.IndexFunc(p.options, func(o Option[T]) bool { return o.Value == value }); i >= 0 {
		label = p.options[i].Label
	}
	p.value = value
	if p.Selected != label {
		p.Selected = label
		p.Refresh()
	}
}

// Value is the value shown.
func (p *Picker[T]) Value() T { return p.value }

// TypedKey lets Escape close the dialog that the picker is in.
func (p *Picker[T]) TypedKey(key *fyne.KeyEvent) {
	switch {
	case !takePress(key.Name):
	case key.Name == fyne.KeyEscape:
		escapeFrom(p)
	case p.refusal != nil && slices.Contains([]fyne.KeyName{fyne.KeySpace, fyne.KeyUp, fyne.KeyDown}, key.Name):
		p.Tapped(nil)
	default:
		p.Select.TypedKey(key)
	}
}

// Segments is a row of buttons of which one is chosen.
type Segments[T comparable] struct {
	Box     *fyne.Container
	options []Option[T]
	buttons []*Button
	value   T
}

// NewSegments makes segments. pick may be nil, for a dialog to read Value.
func NewSegments[T comparable](options []Option[T], pick func(T)) *Segments[T] {
	s := &Segments[T]{Box: container.New(layout.NewCustomPaddedHBoxLayout(1)), options: options}
	if pick == nil {
		pick = s.Bind
	}
	for _, o := range options {
		button := NewButton(o.Label, func() { pick(o.Value) })
		s.buttons = append(s.buttons, button)
		s.Box.Objects = append(s.Box.Objects, button)
	}
	return s
}

// Bind shows a value as chosen.
func (s *Segments[T]) Bind(value T) { s.BindBarred(value, func(T) bool { return false }) }

// BindBarred also dims the values that are barred. They can still be tapped,
// so that the refusal says why.
func (s *Segments[T]) BindBarred(value T, barred func(T) bool) {
	s.value = value
	for i, o := range s.options {
		importance := widget.MediumImportance
		if o.Value == value {
			importance = widget.HighImportance
		}
		s.buttons[i].SetImportance(importance)
		ShowIf(o.Value != value && barred(o.Value), s.buttons[i].dimmer)
	}
}

// Value is the value shown as chosen.
func (s *Segments[T]) Value() T { return s.value }

// CheckBox is a check box. With a callback, it shows only what Bind gives it.
type CheckBox struct {
	widget.Check
	pressWatcher
	bound   bool
	minSize sizeCache[string]
}

// NewCheckBox makes a check box. toggle may be nil, for a dialog to read Checked.
func NewCheckBox(label string, toggle func(bool)) *CheckBox {
	t := &CheckBox{}
	t.ExtendBaseWidget(t)
	t.Text = label
	if toggle != nil {
		t.OnChanged = func(on bool) {
			defer RecoverPanic()
			toggle(on)
			t.Bind(t.bound)
		}
	}
	return t
}

// MinSize implements fyne.Widget.
func (t *CheckBox) MinSize() fyne.Size { return t.minSize.get(t.Text, t.Check.MinSize) }

// Bind shows the box as ticked or not.
func (t *CheckBox) Bind(on bool) {
	t.bound = on
	if t.Checked != on {
		t.Checked = on
		t.Refresh()
	}
}

// TypedKey lets Escape close the dialog that the box is in.
func (t *CheckBox) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && takePress(key.Name) {
		escapeFrom(t)
	}
}

// TypedRune lets the space bar tick the box, once a press.
func (t *CheckBox) TypedRune(letter rune) {
	if takePress(fyne.KeySpace) {
		t.Check.TypedRune(letter)
	}
}
