package entity

import (
	"errors"
	"fmt"
)

// The kinds of refusal that every subject shares. Callers tell them apart with errors.Is.
var (
	ErrOutOfRange  = errors.New("a figure is out of range")
	ErrNotANumber  = errors.New("that is not a whole number")
	ErrNotOneOf    = errors.New("that is not one of the choices")
	ErrNoName      = errors.New("a name is needed")
	ErrUnknownName = errors.New("nothing has that name")
	ErrNameTaken   = errors.New("that name is taken")
	ErrTooLong     = errors.New("the text is too long")
)

// Refuse makes an error of a certain kind with a message of its own, which is written as by fmt.Sprintf.
func Refuse(kind error, format string, args ...any) error {
	return refusal{kind: kind, message: fmt.Sprintf(format, args...)}
}

type refusal struct {
	kind    error
	message string
}

func (r refusal) Error() string { return r.message }
func (r refusal) Unwrap() error { return r.kind }
