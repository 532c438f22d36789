package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	pressWatcher
	dimmer    *Swatch // fades a button that can be tapped, but only to be told why not
	minSize   sizeCache[buttonLabel]
	menuItems func() []*fyne.MenuItem // nil unless it drops a menu
}

type buttonLabel struct {
	text    string
	hasIcon bool
}

// NewButton makes an ordinary button.
func NewButton(label string, tap func()) *Button {
	b := &Button{dimmer: newSwatch(dimColor, dimColor, 4)}
	b.dimmer.Hidden = true
	b.ExtendBaseWidget(b)
	b.Text = label
	b.OnTapped = tap
	return b
}

// Primary makes it the button that the GM most likely wants.
func (b *Button) Primary() *Button { b.Importance = widget.HighImportance; return b }

// Quiet makes it a button with no background.
func (b *Button) Quiet() *Button { b.Importance = widget.LowImportance; return b }

// WithIcon gives it an icon.
func (b *Button) WithIcon(icon fyne.Resource) *Button { b.Icon = icon; return b }

// RemoveButton is the small button that takes a row away.
func RemoveButton(tap func()) *Button { return NewButton("", tap).Quiet().WithIcon(theme.CancelIcon()) }

// Set changes the label.
func (b *Button) Set(label string) {
	if b.Text != label {
		b.SetText(label)
	}
}

// SetWithin changes the label, and ends it in an ellipsis where the button would be wider than width.
func (b *Button) SetWithin(label string, width float32) {
	margins := 2 * theme.InnerPadding()
	if b.Icon != nil {
		margins += theme.IconInlineSize() + theme.Padding()
	}
	face := typeface{size: theme.SizeNameText, style: fyne.TextStyle{Bold: true}}
	b.Set(face.shorten(label, width-margins)[0])
}

// SetImportance changes the importance.
func (b *Button) SetImportance(importance widget.Importance) {
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	return b.minSize.get(buttonLabel{b.Text, b.Icon != nil}, b.Button.MinSize)
}

// CreateRenderer adds the dimmer.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return overlayRenderer{b.Button.CreateRenderer(), b.dimmer}
}

// Tapped presses the button.
func (b *Button) Tapped(at *fyne.PointEvent) {
	defer RecoverPanic()
	b.Button.Tapped(at)
}

// TypedKey handles Enter and Escape.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	defer RecoverPanic()
	switch {
	case !takePress(key.Name):
	case isEnter(key):
		b.Tapped(nil)
	case key.Name == fyne.KeyEscape:
		escapeFrom(b)
	default:
		b.Button.TypedKey(key)
	}
}

// MenuButton is a button that drops a menu, made afresh each time.
func MenuButton(label string, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, nil).WithIcon(theme.MenuDropDownIcon())
	b.IconPlacement = widget.ButtonIconTrailingText
	b.menuItems = items
	b.OnTapped = func() {
		below := fyne.NewPos(0, b.Size().Height)
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), canvasOf(b), below, b)
	}
	return b
}

// MenuArrow is a MenuButton with no label, and no taller than a line of text.
func MenuArrow(items func() []*fyne.MenuItem) *Button {
	b := MenuButton("", items).Quiet()
	b.minSize = sizeCache[buttonLabel]{key: buttonLabel{hasIcon: true}, size: fyne.NewSquareSize(20)}
	return b
}

// MenuItem is a menu item that can be chosen only if enabled.
func MenuItem(label string, enabled bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: !enabled, Action: func() {
		defer RecoverPanic()
		action()
	}}
}

// Action is a button's label and what it does.
type Action struct {
	Label string
	Do    func()
}

// Buttons is a set of buttons that changes with what can be done.
type Buttons struct{ *Rows[*Button] }

// NewButtons makes a column of buttons.
func NewButtons() *Buttons { return newButtons(VBox()) }

// NewButtonRow makes a row of buttons at their own widths.
func NewButtonRow() *Buttons { return newButtons(container.New(layout.NewCustomPaddedHBoxLayout(gap))) }

// NewButtonFlow makes buttons at their own widths, in as many lines as they need.
func NewButtonFlow() *Buttons { return newButtons(Flow()) }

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
			button.SetImportance(widget.HighImportance)
		} else {
			button.SetImportance(widget.MediumImportance)
		}
	})
}
