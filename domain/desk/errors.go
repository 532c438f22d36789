package desk

import "errors"

// The kinds of refusal that the desk adds to those of the rules. Callers tell them apart with errors.Is.
var (
	ErrNoQuestion    = errors.New("no question is waiting")
	ErrRollWaiting   = errors.New("a roll is waiting")
	ErrStillFighting = errors.New("they are in a running battle or fight")
	ErrOnBoard       = errors.New("that fight is on the board")
	ErrNotRunning    = errors.New("only a fight that is running has dice to change")
	ErrNothingToDo   = errors.New("there is nothing to do")
	ErrNotEligible   = errors.New("that character is not eligible")
	ErrBackwards     = errors.New("time only goes forward: advance by at least a day, or undo to go back")
	ErrMovedOn       = errors.New("the campaign has changed since the import was previewed")
)
