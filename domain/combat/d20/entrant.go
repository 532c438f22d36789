package d20

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Candidate is a character with what they have mastered.
type Candidate struct {
	Sheet      *roster.Character
	Passes     []KnownPass
	Styles     []string
	Techniques []string
}

// Manner is how a character goes into a fight, as far as fencing and the South Seas rules ask.
type Manner struct {
	Style string `json:"style,omitzero"`
	Cloak bool   `json:"cloak,omitzero"`
	// Stubborn lets an NPC fight on in fear. A Fanatic never yields unasked, and checks no morale.
	Stubborn bool `json:"stubborn,omitzero"`
	Fanatic  bool `json:"fanatic,omitzero"`
	// AsksFirst has one of Muster's fighters leave the making of a pass to the GM.
	AsksFirst bool `json:"asks_first,omitzero"`
	// Beast marks what is not humanoid.
	Beast bool `json:"beast,omitzero"`
	// DeathSave, unless 0, is the GM's own target for the level-based save.
	DeathSave int `json:"death_save,omitzero"`
}

// ProposeManner is how a candidate would most likely enter: in the first style that suits the weapon, with any cloak.
func ProposeManner(c Candidate, set *rules.Set) Manner {
	m := Manner{
		Cloak:   c.Sheet.Arms.Skilled("cloak") || c.Sheet.Carries("cloak"),
		Beast:   slices.Contains(c.Sheet.Arms.Natures, rules.Inhuman),
		Fanatic: c.Sheet.Arms.AsFoe.Fearless,
	}
	f := NewADnDFighter(c, set)
	for _, style := range c.Styles {
		if m.Style == "" && f.StyleRefusal(set.Fencing, style) == nil {
			m.Style = style
		}
	}
	return m
}

// Normalise gives the style its proper name, and refuses a manner that is out of bounds.
func (m *Manner) Normalise(fencing *rules.Fencing) error {
	if m.Style != "" {
		style, err := fencing.Style(m.Style)
		if err != nil {
			return err
		}
		m.Style = style.Name
	}
	return entity.CheckRange("the level-based save", m.DeathSave, 0, 30)
}

// Enter readies a fighter for a scene, in some manner.
func (f *Fighter) Enter(m Manner, scene Scene, set *rules.Set) {
	f.Style = m.Style
	if style, err := set.Fencing.Style(m.Style); m.Style != "" && err == nil {
		f.Style = style.Name
	}
	f.Cloak = Cloak{Whole: m.Cloak}
	f.Stubborn = m.Stubborn
	f.Fanatic = m.Fanatic
	f.AsksFirst = m.AsksFirst
	f.Beast = m.Beast
	f.DeathSave = m.DeathSave

	armour := cmp.Or(f.ArmourAC, set.Characters.Unarmoured)
	f.SetHeatPenalty(set.Duel.D20, armour, scene.HeatHours, scene.Scorching)
	f.MetalArmour = armour <= set.Duel.MetalArmourAC
}

// FencingWarnings name the passes and styles that the fighter cannot use with the weapons in hand.
func (f *Fighter) FencingWarnings(fencing *rules.Fencing) []string {
	var unusable []string
	for _, pass := range f.Passes {
		if !slices.Contains(pass.Swords, f.Main.Weapon.Name) && !slices.Contains(pass.Swords, f.Off.Weapon.Name) {
			unusable = append(unusable, pass.Name)
		}
	}
	suits := func(style string) bool { return f.StyleRefusal(fencing, style) == nil }
	if !slices.ContainsFunc(f.Styles, suits) {
		unusable = append(unusable, f.Styles...)
	}
	if unusable == nil {
		return nil
	}
	held := "With the " + f.Main.Weapon.Name
	if f.Main.Weapon.Name == "" {
		held = "With no weapon"
	}
	return []string{fmt.Sprintf("%s, %s will be without %s.", held, f.Name, explain.List(unusable, "and"))}
}

// Handover is a South Seas fight between two rounds, as it passes from the plot to a melee or back.
type Handover struct {
	ID         entity.ID
	Name, Date string
	Rules      *rules.Fight
	Scene      Scene
	Traces     Traces
	Belongings Belongings
	// Round is the last that has been fought.
	Round    int
	Fighters []Participant
}

// Participant is a fighter with their place in a fight.
type Participant struct {
	Fighter
	Side int `json:"side,omitzero"`
	// Auto has Muster choose for the fighter.
	Auto bool `json:"auto,omitzero"`
}

// Manner is how the fighter is fighting now.
func (f *Fighter) Manner() Manner {
	return Manner{
		Style: f.Style, Cloak: f.Cloak.Whole, Stubborn: f.Stubborn, Fanatic: f.Fanatic,
		AsksFirst: f.AsksFirst, Beast: f.Beast, DeathSave: f.DeathSave,
	}
}
