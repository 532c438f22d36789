package d20

import (
	"fmt"

	"muster/domain/entity"
	"muster/domain/explain"
)

// Terms are what ends a South Seas fight for a fighter, besides falling or fleeing.
type Terms string

// The terms.
const (
	ToFirstBlood Terms = "first-blood"
	ToDisarming  Terms = "disarming"
	ToYielding   Terms = "yielding"
	ToDeath      Terms = "death"
)

// AllTerms lists the terms.
func AllTerms() []Terms { return []Terms{ToFirstBlood, ToDisarming, ToYielding, ToDeath} }

// Label is the terms as the GM reads them.
func (t Terms) Label() string {
	return map[Terms]string{ToFirstBlood: "First blood", ToDisarming: "Disarming", ToYielding: "Yielding", ToDeath: "Death"}[t]
}

// Ground is where a fight is fought.
type Ground string

// The grounds.
const (
	Open Ground = "open"
	// Ledge has a drop that a fighter can be knocked or driven over.
	Ledge Ground = "ledge"
	// Narrow is a Ledge on which merely standing takes a check.
	Narrow Ground = "narrow"
	Rotten Ground = "rotten"
)

// Grounds lists the grounds.
func Grounds() []Ground { return []Ground{Open, Ledge, Narrow, Rotten} }

// Label is the ground as the GM reads it.
func (g Ground) Label() string {
	return map[Ground]string{Open: "Open ground", Ledge: "Beside a drop", Narrow: "A narrow ledge", Rotten: "A rotten bridge"}[g]
}

// Scene is the terms and surroundings of a fight. An OSRIC melee has only Public, Secret and InPress.
type Scene struct {
	Terms  Terms  `json:"terms,omitzero"`
	Ground Ground `json:"ground,omitzero"`
	// Drop is in feet. Footing is added to checks not to fall, as for a small window.
	Drop    int `json:"drop,omitzero"`
	Footing int `json:"footing,omitzero"`
	// Evasive lets Dexterity count to AC on a narrow ledge, and takes as much off the checks not to fall.
	Evasive bool `json:"evasive,omitzero"`
	// HeatHours are hours of exertion in great heat.
	HeatHours int  `json:"heat_hours,omitzero"`
	Scorching bool `json:"scorching,omitzero"`
	// Cornered leaves no room to flee, Bare nothing to seize, and Secret nobody to watch.
	Cornered bool `json:"cornered,omitzero"`
	Bare     bool `json:"bare,omitzero"`
	Secret   bool `json:"secret,omitzero"`
	// Public is a fight before strangers, in which fencers keep their passes to themselves.
	Public       bool `json:"public,omitzero"`
	NoKnockdowns bool `json:"no_knockdowns,omitzero"`
	// Injuries has the victim of a critical hit save or be injured.
	Injuries bool `json:"injuries,omitzero"`
	// InPress marks a chance meeting in a battle, which a badly hurt fighter can break off.
	InPress bool `json:"in_press,omitzero"`
}

// NewScene is the scene of a South Seas fight about which the GM has said nothing.
func NewScene() Scene { return Scene{Terms: ToYielding, Ground: Open, Drop: 30} }

// Validate refuses a South Seas scene that is out of bounds.
func (s *Scene) Validate() error {
	if s.Public && s.Secret {
		return Forbid("a fight cannot be both in public and with nobody watching")
	}
	return entity.FirstError(
		entity.CheckOneOf("the terms", s.Terms, AllTerms()...),
		entity.CheckOneOf("the ground", s.Ground, Grounds()...),
		entity.CheckRange("the drop", s.Drop, 0, 10_000),
		entity.CheckRange("the footing", s.Footing, -20, 20),
		entity.CheckRange("hours in the heat", s.HeatHours, 0, 24),
	)
}

// Describe gives the terms and the ground in a sentence.
func (s *Scene) Describe() string {
	text := fmt.Sprintf("To %s; %s", explain.Lower(s.Terms.Label()), explain.Lower(s.Ground.Label()))
	if s.Public {
		text += "; in public"
	}
	return text + "."
}

// ToTheDeath reports whether the fight is meant to kill, as one with no terms is.
func (s *Scene) ToTheDeath() bool { return s.Terms == ToDeath || s.Terms == "" }

// Exposure is the protection that the ground and a called shot, if there is one, take from a fighter.
func (s *Scene) Exposure(f *Fighter, called string) Exposure {
	exposure := f.calledShotExposure(called)
	exposure.NoDexterity = s.Ground == Narrow && !s.Evasive
	return exposure
}

// Traces are what a fight has left behind it so far.
type Traces struct {
	// Used lists the secret passes that have been seen, and so can be stolen. It is replaced, never edited.
	Used []PassUse `json:"used,omitempty"`
	// BridgeBroken marks a hole in a rotten bridge.
	BridgeBroken bool `json:"bridge_broken,omitzero"`
	// Morale has a record for each side.
	Morale [2]MoraleRecord `json:"morale,omitzero"`
}
