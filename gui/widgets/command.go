package widgets

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Command is something that the GM can do, as the palette lists it.
type Command struct {
	// Where tells it from others of the same label: a row's name, a card's title or a menu.
	Label, Where string
	Do           func()
}

// MenuCommands lists the enabled items of a menu, and of the menus within it.
func MenuCommands(where string, items []*fyne.MenuItem) []Command {
	var commands []Command
	for _, item := range items {
		switch {
		case item.Disabled || item.IsSeparator:
		case item.ChildMenu != nil:
			path := strings.TrimPrefix(where+" > "+item.Label, " > ")
			commands = append(commands, MenuCommands(path, item.ChildMenu.Items)...)
		case item.Action != nil:
			commands = append(commands, Command{item.Label, where, item.Action})
		}
	}
	return commands
}

// Commands lists all that can be done with what is in view under root: its buttons and their menus,
// tiles, ticks, choices and fields. So a tab needs no code to be played from the keyboard.
func Commands(root fyne.CanvasObject) []Command {
	var f commandFinder
	f.walk(root)
	return f.commands
}

// commandFinder reads a page from the top, keeping the last heading and caption that it has passed.
type commandFinder struct {
	commands         []Command
	heading, caption string
}

// anyPicker is a drop-down list of any type.
type anyPicker interface {
	fyne.Disableable
	choices() (hint string, labels []string)
	SetSelectedIndex(int)
}

func (p *Picker[T]) choices() (string, []string) { return strings.TrimSpace(p.PlaceHolder), p.Options }

func (f *commandFinder) add(label string, do func()) {
	if label != "" {
		f.commands = append(f.commands, Command{label, f.heading, do})
	}
}

func (f *commandFinder) readText(t *Text) {
	if t.text == "" {
		return
	}
	isNumber := strings.ContainsAny(t.text[:1], "0123456789-+")
	// Bold text that takes only the width it needs is a figure or a badge, unless it is set as a heading.
	isTitle := t.face.style.Bold && (t.fit != nil || t.face.style == headingStyle)
	if isTitle && !isNumber {
		f.heading = t.text
		f.caption = ""
	} else {
		f.caption = t.text
	}
}

func (f *commandFinder) walk(o fyne.CanvasObject) {
	if control, ok := o.(fyne.Disableable); !o.Visible() || ok && control.Disabled() {
		return
	}
	switch o := o.(type) {
	case *Text:
		f.readText(o)
	case *Link:
		f.readText(o.text)
	case *Button:
		if o.menuItems == nil {
			f.add(o.Text, func() { o.Tapped(nil) })
		} else {
			f.commands = append(f.commands, MenuCommands(cmp.Or(o.Text, f.heading), o.menuItems())...)
		}
	case *Tile:
		f.add(o.title.text, func() { o.Tapped(nil) })
	case *CheckBox:
		verb := "Tick: "
		if o.Checked {
			verb = "Untick: "
		}
		f.add(verb+o.Text, func() { o.SetChecked(!o.Checked) })
	case *Field:
		f.add("Type: "+Clip(cmp.Or(f.caption, o.PlaceHolder), 40), func() { canvasOf(o).Focus(o) })
		f.caption = ""
	case anyPicker:
		hint, labels := o.choices()
		title := Clip(cmp.Or(hint, f.caption), 30)
		for i, label := range labels {
			f.add(strings.TrimPrefix(title+": "+label, ": "), func() { o.SetSelectedIndex(i) })
		}
		f.caption = ""
	case *Chip:
		f.walk(o.body)
	case *container.Scroll:
		f.walk(o.Content)
	case *fyne.Container:
		// A border layout lists its body before its head.
		parts := slices.Clone(o.Objects)
		slices.SortStableFunc(parts, func(a, b fyne.CanvasObject) int {
			if a.Position().X != b.Position().X {
				return 0
			}
			return cmp.Compare(a.Position().Y, b.Position().Y)
		})
		for _, part := range parts {
			f.walk(part)
		}
	}
}
