package rulebook

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

// Choice is one of the values that a field allows.
type Choice struct{ Value, Label string }

// Choices lists what a field, or each item of a list, may be. With none, it is free.
func (b *Book) Choices(s *Shape) (choices []Choice) {
	for _, choice := range s.choices {
		path, refers := strings.CutPrefix(choice, "@")
		if !refers {
			value, label, has := strings.Cut(choice, "=")
			if !has {
				label = value
			}
			choices = append(choices, Choice{value, label})
			continue
		}
		list := b.valueAt(path)
		for i, row := range list.Parts {
			switch key := list.Shape.keyField(); {
			case key < 0:
				choices = append(choices, Choice{row.Text, row.Text})
			case s.Kind == Number:
				choices = append(choices, Choice{strconv.Itoa(i + 1), row.name()})
			case !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == row.Parts[key].Text }):
				choices = append(choices, Choice{row.Parts[key].Text, row.name()})
			}
		}
	}
	return choices
}

// check tidies whatever in a value differs from the standard one, which may be nil, and refuses what is missing or unknown.
// The rules' own checks follow, which bound the figures and judge the tables as wholes.
func (b *Book) check(v, standard *Value) error {
	s := v.Shape
	if standard != nil && v.equal(standard) {
		return nil
	}
	if s.Kind.isSingle() {
		if err := v.normalise(); err != nil {
			return err
		}
		return b.checkChoice(v)
	}
	// A list of a fixed length may be left out of a row of the GM's own.
	if n := len(v.Parts); s.Length > 0 && n != s.Length && (n > 0 || standard != nil) {
		return fmt.Errorf("it must have %d entries, not %d", s.Length, n)
	}
	for i, part := range v.Parts {
		var was *Value
		if standard != nil && i < len(standard.Parts) {
			was = standard.Parts[i]
		}
		place := part.Shape.key
		if s.Kind == List {
			place = placeOf(part, i)
		}
		if err := b.check(part, was); err != nil {
			return errorAt(place, err)
		}
		if s.Kind == Record && part.isBlank() && slices.Contains(part.Shape.onlyWith, v.Parts[0].Text) {
			return errorAt(place, fmt.Errorf("%q needs this filled in", v.Parts[0].Text))
		}
		if part.Shape.key == "name" && part.Text != "" {
			if err := entity.CheckName("it", part.Text); err != nil {
				return errorAt(place, err)
			}
		}
	}
	return nil
}

// checkChoice refuses a single value that is missing or unknown. A choice's label becomes its value.
func (b *Book) checkChoice(v *Value) error {
	s := v.Shape
	choices := b.Choices(s)
	matches := func(c Choice) bool { return strings.EqualFold(c.Value, v.Text) || strings.EqualFold(c.Label, v.Text) }
	if i := slices.IndexFunc(choices, matches); i >= 0 {
		v.Text = choices[i].Value
		return nil
	}
	switch {
	case v.Text == "" && s.required:
		return errors.New("this must be filled in")
	case v.Text == "":
		return nil
	case len(choices) > 0 && len(choices) <= 24:
		values := make([]string, len(choices))
		for i, c := range choices {
			values[i] = c.Value
		}
		return fmt.Errorf("%q is unknown: it must be %s", v.Text, explain.List(values, "or"))
	case len(choices) > 0:
		_, err := entity.Find("such thing", v.Text, choices, func(c Choice) string { return c.Value })
		return err
	}
	return nil
}
