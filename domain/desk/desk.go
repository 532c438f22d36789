// Package desk holds everything that the GM can do to a campaign, each as a method of Desk.
// Every method saves through the same commit, and one that fails has changed nothing.
// A Desk belongs to one goroutine.
package desk

import (
	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/campaign"
	"muster/domain/rules"
)

// Desk holds an open campaign.
type Desk struct {
	store    Store
	standard *rules.Set
	history  History
	saved    state
	// draft is the action under way, if any.
	draft *draft
	// script answers for the GM while WithScript runs.
	script   *ask.Script
	logs     logs
	rulebook cachedRulebook
	bestiary cachedBestiary
	// agenda is nil until it is asked for.
	agenda   *agenda.Items
	onChange func()
}

// state is a campaign with the rules that its switches make.
type state struct {
	campaign.Campaign
	rules *rules.Set
}

// Open loads a campaign that plays by the standard rules and its own switches.
func Open(store Store, standard *rules.Set) (*Desk, error) {
	creatures, err := bestiary.Standard()
	if err != nil {
		return nil, err
	}
	d := &Desk{store: store, standard: standard, bestiary: cachedBestiary{standard: creatures}, onChange: func() {}}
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

// Rules are the standard rules with the campaign's house rules and switches.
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

// publish applies a stored change to a state, and makes the result the saved one.
func (d *Desk) publish(next state, change campaign.Change, history History) error {
	old := next.Settings
	next.Apply(change)
	if old == nil || !sameRules(old, next.Settings) {
		var err error
		next.rules, err = d.rulesFor(next.Settings)
		if err != nil {
			return err
		}
	}
	if old == nil {
		d.logs = logs{}
	}
	d.logs.apply(change.Logs)
	d.saved = next
	d.history = history
	d.agenda = nil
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
