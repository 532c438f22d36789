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
			commands = append(commands, MenuCommands(strings.TrimPrefix(where+" > "+item.Label, " > "), item.ChildMenu.Items)...)
		case item.Action != nil:
			commands = append(commands, Command{item.Label, where, item.Action})
		}
	}
	return commands
}

// Commands lists all that can be done with what is in view under root: its buttons and their menus,
// tiles, ticks, choices and fields. So a tab needs no code to be played from the keyboard.
func Commands(root fyne.CanvasObject) []Command {
	var s survey
	s.walk(root)
	return s.commands
}

// survey reads a page from the top, keeping the last heading and caption that it has passed.
type survey struct {
	commands         []Command
	heading, caption string
}

// chooser is a Picker of any type.
type chooser interface {
	fyne.Disableable
	choices() (hint string, labels []string)
	SetSelectedIndex(int)
}

func (p *Picker[T]) choices() (string, []string) { return strings.TrimSpace(p.PlaceHolder), p.Options }

func (s *survey) add(label string, do func()) {
	if label != "" {
		s.commands = append(s.commands, Command{label, s.heading, do})
	}
}

func (s *survey) pass(t *Text) {
	switch {
	case t.text == "":
	case t.face.style.Bold && !strings.ContainsAny(t.text[:1], "0123456789-+") && (t.fit != nil || t.face.style == headingStyle):
		s.heading, s.caption = t.text, ""
	default:
		s.caption = t.text
	}
}

func (s *survey) walk(o fyne.CanvasObject) {
	if control, is := o.(fyne.Disableable); !o.Visible() || is && control.Disabled() {
		return
	}
	switch o := o.(type) {
	case *Text:
		s.pass(o)
	case *Link:
		s.pass(o.text)
	case *Button:
		if o.items == nil {
			s.add(o.Text, func() { o.Tapped(nil) })
		} else {
			s.commands = append(s.commands, MenuCommands(cmp.Or(o.Text, s.heading), o.items())...)
		}
	case *Tile:
		s.add(o.title.text, func() { o.Tapped(nil) })
	case *Tick:
		s.add(map[bool]string{false: "Tick: ", true: "Untick: "}[o.Checked]+o.Text, func() { o.SetChecked(!o.Checked) })
	case *Field:
		s.add("Type: "+Clip(cmp.Or(s.caption, o.PlaceHolder), 40), func() { canvasOf(o).Focus(o) })
		s.caption = ""
	case chooser:
		hint, labels := o.choices()
		for i, label := range labels {
			s.add(strings.TrimPrefix(Clip(cmp.Or(hint, s.caption), 30)+": "+label, ": "), func() { o.SetSelectedIndex(i) })
		}
		s.caption = ""
	case *container.Scroll:
		s.walk(o.Content)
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
			s.walk(part)
		}
	}
}
