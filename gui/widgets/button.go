package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	// veil fades a button that can be tapped, but only to be told why not.
	veil  *Swatch
	least steady[legend]
	// items makes the menu of a MenuButton.
	items func() []*fyne.MenuItem
}

// legend is what a control's least size depends on.
type legend struct {
	text string
	icon bool
}

// NewButton makes an ordinary button.
func NewButton(label string, tap func()) *Button {
	b := &Button{veil: newSwatch(veilColor, veilColor, 4)}
	b.veil.Hidden = true
	b.ExtendBaseWidget(b)
	b.Text, b.OnTapped = label, tap
	return b
}

// Primary makes it the button that the GM most likely wants.
func (b *Button) Primary() *Button { b.Importance = widget.HighImportance; return b }

// Quiet makes it a button with no face.
func (b *Button) Quiet() *Button { b.Importance = widget.LowImportance; return b }

// With gives it an icon.
func (b *Button) With(icon fyne.Resource) *Button { b.Icon = icon; return b }

// Remover is the small button that takes a row away.
func Remover(tap func()) *Button { return NewButton("", tap).Quiet().With(theme.CancelIcon()) }

// Set changes the label.
func (b *Button) Set(label string) {
	if b.Text != label {
		b.SetText(label)
	}
}

// Weigh changes the importance.
func (b *Button) Weigh(importance widget.Importance) {
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	return b.least.size(legend{b.Text, b.Icon != nil}, b.Button.MinSize)
}

// CreateRenderer adds the veil.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return overlaid{b.Button.CreateRenderer(), b.veil}
}

// overlaid renders a widget with one more object over the whole of it.
type overlaid struct {
	fyne.WidgetRenderer
	over fyne.CanvasObject
}

func (r overlaid) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.over.Resize(size)
}

func (r overlaid) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.over)
}

// Tapped presses the button.
func (b *Button) Tapped(at *fyne.PointEvent) {
	defer Catch()
	b.Button.Tapped(at)
}

// TypedKey handles Enter and Escape.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	defer Catch()
	switch {
	case isEnter(key):
		b.Tapped(nil)
	case key.Name == fyne.KeyEscape:
		dismissAround(b)
	default:
		b.Button.TypedKey(key)
	}
}

// MenuButton is a button that drops a menu, made afresh each time.
func MenuButton(label string, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, nil).With(theme.MenuDropDownIcon())
	b.IconPlacement, b.items = widget.ButtonIconTrailingText, items
	b.OnTapped = func() {
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), canvasOf(b), fyne.NewPos(0, b.Size().Height), b)
	}
	return b
}

// Item is a menu item that can be chosen only if enabled.
func Item(label string, enabled bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: !enabled, Action: func() {
		defer Catch()
		action()
	}}
}

// Clip shortens a name to fit a button or a menu.
func Clip(text string, letters int) string {
	if runes := []rune(text); len(runes) > letters {
		return string(runes[:letters-1]) + "…"
	}
	return text
}

// Action is a button's label and what it does.
type Action struct {
	Label string
	Do    func()
}

// Buttons is a run of buttons that changes with what can be done.
type Buttons struct{ *Rows[*Button] }

// NewButtons makes a column of buttons.
func NewButtons() *Buttons { return newButtons(Down()) }

// NewButtonGrid makes buttons in so many columns.
func NewButtonGrid(columns int) *Buttons { return newButtons(container.NewGridWithColumns(columns)) }

func newButtons(box *fyne.Container) *Buttons {
	return &Buttons{NewRows(box, func() *Button { return NewButton("", nil) })}
}

// Content implements Row.
func (b *Button) Content() fyne.CanvasObject { return b }

// Set shows a button for each action, the first as the primary one if asked.
func (b *Buttons) Set(actions []Action, primary bool) {
	b.Show(len(actions), func(i int, button *Button) {
		button.Set(actions[i].Label)
		button.OnTapped = actions[i].Do
		if i == 0 && primary {
			button.Weigh(widget.HighImportance)
		} else {
			button.Weigh(widget.MediumImportance)
		}
	})
}
