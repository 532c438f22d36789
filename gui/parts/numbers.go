package parts

import (
	"strings"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// Numbers is the whole-number fields of a dialog, each tied to a variable. Its zero value is ready.
type Numbers struct {
	Fields    []*widgets.Field
	variables []*int
}

// Input makes a field that starts with the variable's value.
func (n *Numbers) Input(variable *int) *widgets.Field {
	return n.add(widgets.NumberInput(*variable), variable)
}

// Adjustable is Input for a running figure, which "+63" or "-5" adjusts.
func (n *Numbers) Adjustable(variable *int) *widgets.Field {
	return n.add(widgets.AdjustableInput(*variable), variable)
}

// Pool is Adjustable for hit points and the like, where adding stops at the full figure.
func (n *Numbers) Pool(variable *int, full int) *widgets.Field {
	return n.add(widgets.PoolInput(*variable, full), variable)
}

func (n *Numbers) add(field *widgets.Field, variable *int) *widgets.Field {
	n.Fields = append(n.Fields, field)
	n.variables = append(n.variables, variable)
	return field
}

// Read stores what was typed in the variables. It flags every field that is not a number, and returns the first error.
func (n *Numbers) Read() error {
	var first error
	for i, field := range n.Fields {
		if err := field.Read(n.variables[i]); first == nil {
			first = err
		}
	}
	return first
}

// ReadDay reads a date, or a number of days from today.
func ReadDay(env *widgets.Env, text string) (calendar.Day, error) {
	if days, err := entity.ReadNumber(strings.TrimSuffix(entity.Fold(text), " days")); err == nil {
		return env.DayAfter(0, days)
	}
	return env.Campaign().Settings.Calendar.Parse(text)
}
