package parts

import (
	"cmp"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/gui/widgets"
)

// Editor makes widgets that edit a T in place: each shows one part of it, and saves that part when the GM changes it.
// In its methods, what names the part for the undo history, and at points to the part.
type Editor[T any] struct {
	// ID is the entity being edited.
	ID entity.ID
	// Save makes an edit as one undo step.
	Save func(id entity.ID, what string, edit func(*T) error) error
	// Problem is where the widgets that are made from now on report a refusal.
	Problem *widgets.Problem
	updates []func(*T)
}

// OnShow has update called at every Show.
func (e *Editor[T]) OnShow(update func(*T)) { e.updates = append(e.updates, update) }

// Show fills in every widget.
func (e *Editor[T]) Show(id entity.ID, value *T) {
	e.ID = id
	for _, update := range e.updates {
		update(value)
	}
}

// Change is Save for an edit that cannot itself fail.
func (e *Editor[T]) Change(what string, edit func(*T)) error {
	return e.Save(e.ID, what, func(value *T) error {
		edit(value)
		return nil
	})
}

// Parsed makes a field whose text is written by get and read by set.
func (e *Editor[T]) Parsed(what string, get func(*T) string, set func(*T, string) error) *widgets.Field {
	field := widgets.NewField(e.Problem, func(text string) error {
		return e.Save(e.ID, what, func(value *T) error { return set(value, text) })
	})
	e.OnShow(func(value *T) { field.Bind(e.ID, get(value)) })
	return field
}

// Text makes a field for a string.
func (e *Editor[T]) Text(what string, at func(*T) *string) *widgets.Field {
	field := widgets.NewField(e.Problem, saver(e, what, at))
	e.OnShow(func(value *T) { field.Bind(e.ID, *at(value)) })
	return field
}

// Number makes a field for a whole number.
func (e *Editor[T]) Number(what string, at func(*T) *int) *widgets.Field {
	field := widgets.NumberField(e.Problem, saver(e, what, at))
	e.OnShow(func(value *T) { field.BindNumber(e.ID, *at(value)) })
	return field
}

// Adjustable makes a field for a running figure, such as XP, which "+63" or "-5" adjusts.
func (e *Editor[T]) Adjustable(what string, get func(*T) int, adjust func(*T, entity.Adjustment)) *widgets.Field {
	show := func(value *T) string { return entity.AdjustableText(get(value)) }
	return e.Parsed(what, show, func(value *T, text string) error {
		adjustment, err := entity.ReadAdjustment(text)
		if err == nil {
			adjust(value, adjustment)
		}
		return err
	}).TypedOver()
}

// NumberOrBlank makes a field for a whole number, in which 0 is shown as a blank.
func (e *Editor[T]) NumberOrBlank(what string, at func(*T) *int) *widgets.Field {
	save := saver(e, what, at)
	field := widgets.OptionalField(e.Problem, func(n *int) error { return save(*cmp.Or(n, new(0))) })
	e.OnShow(func(value *T) {
		if n := *at(value); n == 0 {
			field.Bind(e.ID, "")
		} else {
			field.BindNumber(e.ID, n)
		}
	})
	return field
}

// Tick makes a check box.
func (e *Editor[T]) Tick(label, what string, at func(*T) *bool) *widgets.CheckBox {
	tick := widgets.NewCheckBox(label, reportingSaver(e, what, at))
	e.OnShow(func(value *T) { tick.Bind(*at(value)) })
	return tick
}

// Picker makes a drop-down list for an editor.
func Picker[T any, V comparable](e *Editor[T], what string, options []widgets.Option[V], at func(*T) *V) *widgets.Picker[V] {
	picker := widgets.NewPicker(options, reportingSaver(e, what, at))
	e.OnShow(func(value *T) { picker.Bind(*at(value)) })
	return picker
}

// Segments makes a row of buttons for an editor, of which one is chosen.
func Segments[T any, V widgets.Labeller](e *Editor[T], what string, values []V, at func(*T) *V) *fyne.Container {
	segments := widgets.NewSegments(widgets.Options(values), reportingSaver(e, what, at))
	e.OnShow(func(value *T) { segments.Bind(*at(value)) })
	return segments.Box
}

// saver returns a function that saves a new value of one part.
func saver[T, V any](e *Editor[T], what string, at func(*T) *V) func(V) error {
	return func(part V) error { return e.Change(what, func(value *T) { *at(value) = part }) }
}

// reportingSaver is saver for a widget that cannot show a refusal by itself.
func reportingSaver[T, V any](e *Editor[T], what string, at func(*T) *V) func(V) {
	problem := e.Problem
	save := saver(e, what, at)
	return func(part V) { problem.Report(save(part)) }
}
