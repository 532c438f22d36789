// Package campaign is the whole state of one campaign, and the difference
// between two such states.
package campaign

import (
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/bestiary"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/domain/school"
)

// Campaign is a value: a copy can be changed through its tables without
// touching the original. Logs are not part of it, and load when they are read.
type Campaign struct {
	Settings   *Settings
	Characters entity.Table[roster.Character]
	Armies     entity.Table[army.Army]
	Units      entity.Table[army.Unit]
	Battles    Archive[battle.Battle]
	Students   entity.Table[school.Student]
	Studies    entity.Table[school.Study]
	Duels      Archive[duel.Duel]
	Melees     Archive[melee.Melee]
	SagaSheets entity.Table[saga.Sheet]
	Groups     entity.Table[saga.Group]
	Skirmishes Archive[skirmish.Skirmish]
	// Creatures are the GM's own part of the bestiary.
	Creatures entity.Table[bestiary.Creature]
}

// Settings are what a campaign has one of.
type Settings struct {
	Games    combat.Games
	Today    calendar.Day
	Calendar calendar.Calendar
	// Events are the GM's own. The list is replaced, never edited.
	Events   []calendar.Event
	DiceMode ask.Mode
	// Dice is stored with the rest, so that undoing a roll brings the same roll back.
	Dice dice.Generator
	// Switches holds the switches that are off their defaults. It is replaced, never edited.
	Switches map[string]string
	// House is the GM's own rules, as TOML that holds only what differs from the standard ones.
	House string
	// Schools holds the terms that the GM has changed, by school. It too is replaced, never edited.
	Schools map[string]school.Terms
	// Pending is the lesson, level or passage of time that waits for dice.
	Pending *school.PendingRequest
	// FormerNames keeps hidden characters hidden once they are renamed or deleted. It is replaced, never edited.
	FormerNames []FormerName
}

// Key is the id of the only settings there are.
func (Settings) Key() entity.ID { return 1 }

// NewSettings are those of a new campaign.
func NewSettings(seed uint64) *Settings {
	return &Settings{Calendar: calendar.Standard(), DiceMode: ask.MusterRolls, Dice: dice.Seeded(seed)}
}

// Change is what an action did to a campaign and its logs.
type Change struct {
	Settings   entity.Delta[Settings]
	Characters entity.Delta[roster.Character]
	Armies     entity.Delta[army.Army]
	Units      entity.Delta[army.Unit]
	Battles    ArchiveChange[battle.Battle]
	Students   entity.Delta[school.Student]
	Studies    entity.Delta[school.Study]
	Duels      ArchiveChange[duel.Duel]
	Melees     ArchiveChange[melee.Melee]
	SagaSheets entity.Delta[saga.Sheet]
	Groups     entity.Delta[saga.Group]
	Skirmishes ArchiveChange[skirmish.Skirmish]
	Creatures  entity.Delta[bestiary.Creature]
	Logs
}

// Logs is what an action did to the logs.
type Logs struct {
	BattleLog entity.Delta[battle.Entry]
	FightLog  entity.Delta[combat.LogEntry]
	Chronicle entity.Delta[chronicle.Entry]
}

// ChangeSince returns the change that makes this campaign from an older copy.
func (c *Campaign) ChangeSince(old *Campaign) Change {
	change := Change{
		Characters: c.Characters.Since(old.Characters),
		Armies:     c.Armies.Since(old.Armies),
		Units:      c.Units.Since(old.Units),
		Battles:    c.Battles.since(old.Battles),
		Students:   c.Students.Since(old.Students),
		Studies:    c.Studies.Since(old.Studies),
		Duels:      c.Duels.since(old.Duels),
		Melees:     c.Melees.since(old.Melees),
		SagaSheets: c.SagaSheets.Since(old.SagaSheets),
		Groups:     c.Groups.Since(old.Groups),
		Skirmishes: c.Skirmishes.since(old.Skirmishes),
		Creatures:  c.Creatures.Since(old.Creatures),
	}
	if c.Settings != old.Settings {
		change.Settings.Put = []*Settings{c.Settings}
	}
	return change
}

// Apply makes a change.
func (c *Campaign) Apply(change Change) {
	for _, s := range change.Settings.Put {
		c.Settings = s
	}
	c.Characters.Apply(change.Characters)
	c.Armies.Apply(change.Armies)
	c.Units.Apply(change.Units)
	c.Battles.apply(change.Battles)
	c.Students.Apply(change.Students)
	c.Studies.Apply(change.Studies)
	c.Duels.apply(change.Duels)
	c.Melees.apply(change.Melees)
	c.SagaSheets.Apply(change.SagaSheets)
	c.Groups.Apply(change.Groups)
	c.Skirmishes.apply(change.Skirmishes)
	c.Creatures.Apply(change.Creatures)
}

// Date is today's date.
func (c *Campaign) Date() string { return c.Settings.Calendar.Format(c.Settings.Today) }

// Event is one of the GM's own events, or nil. It must not be edited.
func (c *Campaign) Event(id entity.ID) *calendar.Event {
	for i, e := range c.Settings.Events {
		if e.ID == id {
			return &c.Settings.Events[i]
		}
	}
	return nil
}

// PartyFirst lists the PCs, and then everyone else.
func (c *Campaign) PartyFirst() []*roster.Character {
	party := c.Characters.Where(func(who *roster.Character) bool { return who.Kind == roster.PC })
	return append(party, c.Characters.Where(func(who *roster.Character) bool { return who.Kind != roster.PC })...)
}

// Force gathers an army with its units and leader. Its Army is nil if there is no such army.
func (c *Campaign) Force(id entity.ID) army.Force {
	a := c.Armies.Get(id)
	if a == nil {
		return army.Force{}
	}
	units := c.Units.Where(func(u *army.Unit) bool { return u.Army == id })
	return army.Force{Army: a, Leader: c.Characters.Get(a.Leader), Units: units}
}
