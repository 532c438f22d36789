// Package desk is the one door to a campaign: everything that the GM can do
// is a method here, and every method saves through the same commit. A method
// that fails has changed nothing. A Desk belongs to one goroutine.
package desk

import (
	"errors"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/school"
)

// Desk holds an open campaign.
type Desk struct {
	store    Store
	standard *rules.Set
	history  History
	saved    state
	// draft is the action under way, if any.
	draft *draft
	// script answers for the GM while Scripted runs.
	script   *ask.Script
	logs     logs
	rulebook cachedRulebook
	// agenda is nil until it is asked for.
	agenda   *[]school.Due
	onChange func()
}

// state is a campaign with the rules that its switches make.
type state struct {
	campaign.Campaign
	rules *rules.Set
}

// draft is an action being made, on a copy of the campaign.
type draft struct {
	state
	Action
	logs campaign.Logs
}

func (e *draft) newID() entity.ID {
	e.LastID++
	return e.LastID
}

// Open loads a campaign that plays by the standard rules and its own switches.
func Open(store Store, standard *rules.Set) (*Desk, error) {
	d := &Desk{store: store, standard: standard, onChange: func() {}}
	return d, d.reload()
}

// OnChange sets what is called after each change to the campaign.
func (d *Desk) OnChange(f func()) { d.onChange = f }

func (d *Desk) current() *state {
	if d.draft != nil {
		return &d.draft.state
	}
	return &d.saved
}

// Campaign is the campaign as it stands. Nothing in it may be edited.
func (d *Desk) Campaign() *campaign.Campaign {
	c := d.current().Campaign
	return &c
}

// Rules are the rules as the campaign's switches make them.
func (d *Desk) Rules() *rules.Set { return d.current().rules }

// History names what Undo and Redo would do.
func (d *Desk) History() History { return d.history }

func (d *Desk) reload() error {
	if err := d.load(); err != nil {
		return err
	}
	d.onChange()
	return nil
}

func (d *Desk) load() error {
	all, history, err := d.store.Load()
	if err != nil {
		return err
	}
	return d.publish(state{}, all, history)
}

func (d *Desk) publish(next state, change campaign.Change, history History) error {
	old := next.Settings
	next.Apply(change)
	if old == nil || !sameRules(old, next.Settings) {
		var err error
		if next.rules, err = d.rulesFor(next.Settings); err != nil {
			return err
		}
	}
	if old == nil {
		d.logs = logs{}
	}
	d.logs.apply(change.Logs)
	d.saved, d.history, d.agenda = next, history, nil
	return nil
}

// Sync picks up what another program has saved, and reports whether there was anything.
func (d *Desk) Sync() (bool, error) {
	revision, err := d.store.Revision()
	if err != nil || revision == d.history.Revision {
		return false, err
	}
	return true, d.reload()
}

// commit runs an action on a draft, stores the difference and publishes it.
// Inside another action it only adds to that one's draft.
func (d *Desk) commit(action func(e *draft) (label string, err error)) error {
	if e := d.draft; e != nil {
		before := *e
		label, err := action(e)
		if e.Label = label; err != nil {
			*e = before
		}
		return err
	}
	was := d.history.Revision
	wrote, err := d.save(action)
	if wrote || d.history.Revision != was {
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
	e := &draft{state: d.saved, Action: Action{LastID: d.history.LastID}}
	if err := d.runOnDraft(e, action); err != nil {
		return false, err
	}
	e.Change = e.Since(&d.saved.Campaign)
	e.Change.Logs = e.logs
	history, err := d.store.Commit(revision, e.Action)
	if err != nil {
		return false, err
	}
	return true, d.publish(d.saved, e.Change, history)
}

func (d *Desk) runOnDraft(e *draft, action func(*draft) (string, error)) (err error) {
	d.draft = e
	defer func() { d.draft = nil }()
	e.Label, err = action(e)
	return err
}

// explainStale keeps Undo and Redo from taking a step that the GM has not seen named.
func (d *Desk) explainStale(err error) error {
	if !errors.Is(err, ErrStale) {
		return err
	}
	if err := d.reload(); err != nil {
		return err
	}
	return errors.New("another program changed the campaign just now, so nothing was done: try again")
}

// Together makes several actions one: one write, one undo step named after
// the last of them, and nothing changed if it fails.
func (d *Desk) Together(actions func() error) error {
	return d.commit(func(e *draft) (string, error) {
		err := actions()
		e.Joins = 0
		return e.Label, err
	})
}

// TogetherAs is Together under a name of its own.
func (d *Desk) TogetherAs(label string, actions func() error) error {
	return d.Together(func() error {
		err := actions()
		d.draft.Label = label
		return err
	})
}

// Initialize runs the actions that a new campaign starts with. They cannot be undone.
func (d *Desk) Initialize(actions func() error) error {
	if d.history.Undo != "" || d.history.Redo != "" {
		return errors.New("the campaign has already been played")
	}
	return d.commit(func(*draft) (string, error) { return "", actions() })
}

// Scripted runs actions as one, with a script answering for the GM. Faces
// that are left over are an error.
func (d *Desk) Scripted(script *ask.Script, actions func() error) error {
	outer := d.script
	d.script = script
	defer func() { d.script = outer }()
	return d.commit(func(e *draft) (string, error) {
		if err := actions(); err != nil {
			return "", err
		}
		return e.Label, script.Spent()
	})
}

// Undo takes back the last step and returns its name.
func (d *Desk) Undo() (string, error) { return d.undoOrRedo(d.history.Undo, "undo", d.store.Undo) }

// Redo makes the last undone step again and returns its name.
func (d *Desk) Redo() (string, error) { return d.undoOrRedo(d.history.Redo, "redo", d.store.Redo) }

func (d *Desk) undoOrRedo(label, verb string, move func(int64) (campaign.Change, History, error)) (string, error) {
	if label == "" {
		return "", errors.New("there is nothing to " + verb)
	}
	change, history, err := move(d.history.Revision)
	if err != nil {
		return "", d.explainStale(err)
	}
	if err := d.publish(d.saved, change, history); err != nil {
		return "", err
	}
	d.onChange()
	return label, nil
}

// withDice runs a procedure with the campaign's dice, and keeps their new state.
func (d *Desk) withDice(e *draft, replies ask.Replies, procedure func(ask.Source) error) error {
	generator := e.Settings.Dice
	err := procedure(ask.Source{Dice: &generator, Mode: e.Settings.DiceMode, Replies: replies, Script: d.script})
	if generator != e.Settings.Dice {
		e.editSettings().Dice = generator
	}
	return err
}
