package desk

import (
	"errors"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/entity"
)

// draft is the transaction in which an action is made: a copy of the campaign, and what will be stored of it.
type draft struct {
	state
	Action
	logs campaign.Logs
	// verbatim marks an imported campaign, which is stored just as it was exported.
	verbatim bool
}

func (tx *draft) newID() entity.ID {
	tx.LastID++
	return tx.LastID
}

// commit runs an action on a draft, stores the difference and publishes it. The label names the undo step.
// Inside another action it only adds to that one's draft.
func (d *Desk) commit(action func(tx *draft) (label string, err error)) error {
	if tx := d.draft; tx != nil {
		before := *tx
		label, err := action(tx)
		tx.Label = label
		if err != nil {
			*tx = before
		}
		return err
	}
	revision := d.history.Revision
	wrote, err := d.save(action)
	if wrote || d.history.Revision != revision {
		d.onChange()
	}
	return err
}

// save holds the write lock from before the action reads the campaign, so that
// of two programs that act at once, the second builds on the first.
func (d *Desk) save(action func(*draft) (string, error)) (wrote bool, err error) {
	revision, err := d.store.Lock()
	if err != nil {
		return false, err
	}
	defer d.store.Unlock()
	if revision != d.history.Revision {
		if err := d.load(); err != nil {
			return false, err
		}
	}
	tx := &draft{state: d.saved, Action: Action{LastID: d.history.LastID}}
	if err := d.runOnDraft(tx, action); err != nil {
		return false, err
	}
	tx.Change = tx.ChangeSince(&d.saved.Campaign)
	tx.Change.Logs = tx.logs
	history, err := d.store.Commit(revision, tx.Action)
	if err != nil {
		return false, err
	}
	return true, d.publish(d.saved, tx.Change, history)
}

func (d *Desk) runOnDraft(tx *draft, action func(*draft) (string, error)) (err error) {
	d.draft = tx
	defer func() { d.draft = nil }()
	tx.Label, err = action(tx)
	if err != nil || tx.verbatim {
		return err
	}
	return d.reconcile(tx)
}

// Together makes several actions one: one write, one undo step named after
// the last of them, and nothing changed if it fails.
func (d *Desk) Together(actions func() error) error {
	return d.commit(func(tx *draft) (string, error) {
		err := actions()
		tx.Joins = 0
		return tx.Label, err
	})
}

// TogetherAs makes several actions one undo step with the given label.
func (d *Desk) TogetherAs(label string, actions func() error) error {
	return d.Together(func() error {
		err := actions()
		d.draft.Label = label
		return err
	})
}

// Initialise runs the actions that a new campaign starts with. They cannot be undone.
func (d *Desk) Initialise(actions func() error) error {
	if d.history.Undo != "" || d.history.Redo != "" {
		return errors.New("the campaign has already been played")
	}
	return d.commit(func(*draft) (string, error) { return "", actions() })
}

// Scripted runs actions as one, with a script answering for the GM. Faces that are left over are an error.
func (d *Desk) Scripted(script *ask.Script, actions func() error) error {
	outer := d.script
	d.script = script
	defer func() { d.script = outer }()
	return d.commit(func(tx *draft) (string, error) {
		if err := actions(); err != nil {
			return "", err
		}
		return tx.Label, script.Spent()
	})
}

// withMusterRolling runs actions as one with Muster rolling and choosing, unless a script already answers.
func (d *Desk) withMusterRolling(actions func() error) error {
	if d.script == nil {
		return d.Scripted(new(ask.Script), actions)
	}
	return d.commit(func(tx *draft) (string, error) {
		err := actions()
		return tx.Label, err
	})
}

// playOut runs actions as one named undo step, with Muster rolling and choosing.
func (d *Desk) playOut(label string, actions func() error) error {
	return d.withMusterRolling(func() error { return d.TogetherAs(label, actions) })
}

// withDice runs a procedure with the campaign's dice, and keeps their new state.
func (d *Desk) withDice(tx *draft, replies ask.Replies, procedure func(ask.Source) error) error {
	generator := tx.Settings.Dice
	err := procedure(ask.Source{Dice: &generator, Mode: tx.Settings.DiceMode, Replies: replies, Script: d.script})
	if generator != tx.Settings.Dice {
		tx.editSettings().Dice = generator
	}
	return err
}
