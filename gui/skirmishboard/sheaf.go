package skirmishboard

import (
	"fyne.io/fyne/v2"

	"muster/gui/kit"
)

// sheaf gathers the controls of a dialog that edits some value in place, to be read when it is submitted.
type sheaf struct {
	fields []*kit.Field
	reads  []func() error
}

func (s *sheaf) number(caption string, n *int) fyne.CanvasObject {
	f := kit.NumberInput(*n)
	s.fields, s.reads = append(s.fields, f), append(s.reads, func() error { return f.Read(n) })
	return kit.Labelled(caption, f)
}

func (s *sheaf) tick(label string, on *bool) *kit.Tick {
	t := kit.NewTick(label, nil)
	t.Checked = *on
	s.reads = append(s.reads, func() error { *on = t.Checked; return nil })
	return t
}

func pick[T comparable](s *sheaf, caption string, options []kit.Option[T], value *T) fyne.CanvasObject {
	p := kit.NewPicker(options, nil)
	p.Bind(*value)
	s.reads = append(s.reads, func() error { *value = p.Value(); return nil })
	return kit.Labelled(caption, p)
}

// then reads every control, and goes on if all are good.
func (s *sheaf) then(submit func() error) error {
	for _, read := range s.reads {
		if err := read(); err != nil {
			return err
		}
	}
	return submit()
}
