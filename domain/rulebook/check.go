package rulebook

import (
	"errors"
	"fmt"
	"math"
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
		list := b.at(path)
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

// at finds a value by its path.
func (b *Book) at(path string) *Value { return valueAt(b.played, path) }

func valueAt(documents []*Value, path string) *Value {
	v := &Value{Shape: &Shape{}, Parts: documents}
	for _, d := range documents {
		v.Shape.Fields = append(v.Shape.Fields, d.Shape)
	}
	for key := range strings.SplitSeq(path, ".") {
		v = v.part(key)
	}
	return v
}

// check tidies and bounds whatever in a value differs from the standard one, which may be nil.
// The rules' own checks follow, and judge the tables as wholes.
func (b *Book) check(v, written *Value) error {
	s := v.Shape
	if written != nil && v.equal(written) {
		return nil
	}
	if s.Kind < List {
		return entity.FirstError(v.tidy(), b.checkChoice(v))
	}
	if s.Kind == List {
		if err := checkLength(v, written); err != nil {
			return err
		}
	}
	for i, part := range v.Parts {
		var was *Value
		if written != nil && i < len(written.Parts) {
			was = written.Parts[i]
		}
		place := part.Shape.key
		if s.Kind == List {
			place = placeOf(part, i)
		}
		if err := b.check(part, was); err != nil {
			return at(place, err)
		}
		if s.Kind == Record && part.isBlank() && slices.Contains(part.Shape.onlyWith, v.Parts[0].Text) {
			return at(place, fmt.Errorf("%q needs this filled in", v.Parts[0].Text))
		}
		if part.Shape.key == "name" && part.Text != "" {
			if err := entity.CheckName("it", part.Text); err != nil {
				return at(place, err)
			}
		}
	}
	return nil
}

func checkLength(list, written *Value) error {
	switch n, want := len(list.Parts), list.Shape.Length; {
	case want > 0 && n != want && (n > 0 || written != nil):
		return fmt.Errorf("it must have %d entries, not %d", want, n)
	case n == 0 && written != nil && len(written.Parts) > 0 && strings.Count(list.Shape.path, ".") == 1:
		return errors.New("the table cannot be empty")
	case list.Shape.closed && written != nil && n != len(written.Parts):
		return fmt.Errorf("the rules count on exactly these %d rows, which can be changed but not added to", len(written.Parts))
	}
	return entity.CheckRange("the number of rows", len(list.Parts), 0, longestList)
}

func (b *Book) checkChoice(v *Value) error {
	s := v.Shape
	choices := b.Choices(s)
	if i := slices.IndexFunc(choices, func(c Choice) bool { return strings.EqualFold(c.Value, v.Text) || strings.EqualFold(c.Label, v.Text) }); i >= 0 {
		v.Text = choices[i].Value
		return nil
	}
	switch {
	case v.Text == "" && s.required:
		return errors.New("this must be filled in")
	case v.Text == "":
		return nil
	case len(choices) > 0 && len(choices) <= 20:
		values := make([]string, len(choices))
		for i, c := range choices {
			values[i] = c.Value
		}
		return fmt.Errorf("%q is unknown: it must be %s", v.Text, explain.List(values, "or"))
	case len(choices) > 0:
		_, err := entity.Find("such thing", v.Text, choices, func(c Choice) string { return c.Value })
		return err
	case s.Kind == Number:
		n, _ := strconv.ParseFloat(v.Text, 64) // tidy has reported any fault
		return entity.CheckRange("it", int(math.Floor(n)), s.least, s.most)
	}
	return nil
}
