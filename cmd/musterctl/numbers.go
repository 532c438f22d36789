package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"muster/domain/entity"
)

// decodeInt reads every whole number on the command line as the window does. Kong itself would take 010 for octal.
func decodeInt(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := entity.ReadNumber(text)
	target.SetInt(int64(n))
	return err
}

// decodeSeed is decodeInt for a seed, which may be too large for an int.
func decodeSeed(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number of up to 19 digits, with no sign", text)
	}
	target.SetUint(n)
	return nil
}

// adjustment is a figure for XP, gold or hit points, to which a leading plus adds.
// Scripts write a negative figure as -5, so here that replaces, and +-5 takes away.
type adjustment struct{ entity.Adjustment }

func (a *adjustment) UnmarshalText(text []byte) (err error) {
	typed := string(text)
	if strings.HasPrefix(typed, "-") {
		typed = "=" + typed
	}
	a.Adjustment, err = entity.ReadAdjustment(typed)
	return err
}

// adjustIfGiven applies a flag that was given.
func adjustIfGiven(adjust func(entity.Adjustment), flag *adjustment) {
	if flag != nil {
		adjust(flag.Adjustment)
	}
}
