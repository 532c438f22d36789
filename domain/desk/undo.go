package desk

import (
	"errors"

	"muster/domain/campaign"
	"muster/domain/entity"
)

// Undo takes back the last step and returns its name.
func (d *Desk) Undo() (string, error) { return d.undoOrRedo(d.history.Undo, "undo", d.store.Undo) }

// Redo makes the last undone step again and returns its name.
func (d *Desk) Redo() (string, error) { return d.undoOrRedo(d.history.Redo, "redo", d.store.Redo) }

func (d *Desk) undoOrRedo(label, verb string, move func(int64) (campaign.Change, History, error)) (string, error) {
	if label == "" {
		return "", entity.Refuse(ErrNothingToDo, "there is nothing to %s", verb)
	}
	change, history, err := move(d.history.Revision)
	if errors.Is(err, ErrStale) {
		// The step is no longer the one that the GM saw named, so it is not taken.
		if err := d.reload(); err != nil {
			return "", err
		}
		return "", entity.Refuse(ErrStale, "another program changed the campaign just now, so nothing was done: try again")
	}
	if err != nil {
		return "", err
	}
	if err := d.publish(d.saved, change, history); err != nil {
		return "", err
	}
	d.onChange()
	return label, nil
}
