package main

import (
	"fmt"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/rules"
)

type bestiaryCmd struct {
	List bestiaryListCmd `cmd:"" help:"List the creatures, the campaign's own among them."`
	Show bestiaryShowCmd `cmd:"" help:"Show a creature's stat block."`
}

type bestiaryListCmd struct {
	Search []string `arg:"" optional:"" help:"Only those with all these words in their name, group or tags."`
}

func (c *bestiaryListCmd) Show(s *session) error {
	search := strings.Join(c.Search, " ")
	found := s.Bestiary().Search(search)
	if len(found) == 0 && !s.line.JSON {
		return s.print(done{fmt.Sprintf("No creature fits %q", search)})
	}
	return s.print(listOf(found, s.viewCreature))
}

type bestiaryShowCmd struct {
	Name []string `arg:"" help:"In the singular or the plural."`
}

func (c *bestiaryShowCmd) Show(s *session) error {
	creature, err := s.Bestiary().Find(strings.Join(c.Name, " "))
	if err != nil {
		return err
	}
	return s.print(s.viewCreature(creature))
}

type creatureView struct {
	Name    string            `json:"name"`
	Group   string            `json:"group"`
	Own     bool              `json:"own"`
	AC      int               `json:"ac"`
	HD      string            `json:"hd"`
	Damage  []bestiary.Attack `json:"damage"`
	Weapons []string          `json:"weapons"`
	Move    int               `json:"move"`
	Fly     int               `json:"fly"`
	Swim    int               `json:"swim"`
	Size    string            `json:"size"`
	// Morale is null for a creature that never checks it.
	Morale  *int           `json:"morale"`
	XPBase  int            `json:"xp_base"`
	XPPerHP int            `json:"xp_per_hp"`
	Tags    []string       `json:"tags"`
	Natures []rules.Nature `json:"natures"`

	creature *bestiary.Creature
	rules    *rules.Set
}

func (s *session) viewCreature(c *bestiary.Creature) creatureView {
	v := creatureView{
		Name: c.Name, Group: c.Group, Own: c.IsOwn(), AC: c.AC, HD: c.HitDiceText(), Damage: orEmpty(c.Damage), Weapons: orEmpty(c.Weapons),
		Move: c.Move, Fly: c.Fly, Swim: c.Swim, Size: c.Size, Tags: orEmpty(c.Tags), Natures: orEmpty(c.AllNatures()),
		creature: c, rules: s.Rules(),
	}
	if c.Morale > 0 {
		v.Morale = &c.Morale
	}
	v.XPBase, v.XPPerHP = c.XPRate(s.Rules())
	return v
}

func (v creatureView) row() string {
	return fmt.Sprintf("%s\t%s\tHD %s\tAC %d\t%s", v.Name, v.Group, v.HD, v.AC, v.creature.DamageText())
}

func (v creatureView) lines() []string {
	lines := []string{v.Name}
	for _, line := range v.creature.Block(v.rules) {
		lines = append(lines, "  "+line.Label+"\t"+line.Text)
	}
	return lines
}
