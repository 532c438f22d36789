package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// givenFlags lists the flags and arguments that were typed, as --save and AMOUNT.
// It refuses a flag whose second use would override its first.
func givenFlags(parsed *kong.Context) ([]string, error) {
	var given []string
	for _, step := range parsed.Path {
		if step.Positional != nil {
			given = append(given, strings.ToUpper(step.Positional.Name))
		}
		flag := step.Flag
		if flag == nil {
			continue
		}
		name := "--" + flag.Name
		repeatable := flag.Target.Kind() == reflect.Slice || flag.IsBool() && flag.Tag.Negatable == ""
		if slices.Contains(given, name) && !repeatable {
			return nil, fmt.Errorf("%s is given twice, and only one can count", name)
		}
		given = append(given, name)
	}
	return given, nil
}

// gave reports whether a flag was typed, even with its default value.
func (s *session) gave(flag string) bool { return slices.Contains(s.given, flag) }

// unused says when some flags, separated by spaces, can have no effect, and why.
type unused struct {
	when  bool
	flags string
	why   string
}

// refuseUnused refuses the first flag that was given where it can have no effect.
func (s *session) refuseUnused(cases ...unused) error {
	for _, c := range cases {
		for flag := range strings.FieldsSeq(c.flags) {
			if c.when && s.gave(flag) {
				return fmt.Errorf("%s has no effect here: %s", flag, c.why)
			}
		}
	}
	return nil
}

// noteUnneeded tells of a flag that was given in case of something, such as a bar, that did not come up.
func (s *session) noteUnneeded(flag, why string) {
	if s.gave(flag) {
		s.note(flag + " was not needed: " + why + ".")
	}
}
