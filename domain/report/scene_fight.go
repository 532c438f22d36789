package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
)

// fighter is the card of anyone in a duel or a melee. Its states are disclosed as far as its wounds are.
func (s sceneBuilder) fighter(f *d20.Fighter, side int, friend bool, states []string) Card {
	card := s.gauge(Card{Side: side, Name: f.Name}, friend, f.Health(), f.HP+f.DP, f.MaxHP+f.MaxDP, woundWords)
	if f.Fate != "" {
		card.State = explain.Capital(string(f.Fate))
		states = slices.DeleteFunc(states, func(state string) bool { return state == card.State })
	}
	if !friend && s.enemy != InFigures {
		for i := range states {
			states[i], _, _ = strings.Cut(states[i], " (")
		}
		states = slices.DeleteFunc(states, func(state string) bool {
			return s.enemy == Withheld || strings.ContainsAny(state[:1], "0123456789") || strings.HasPrefix(state, "Dies in")
		})
	}
	if len(states) > 0 {
		card.Lines = []string{strings.Join(states, "; ")}
	}
	return card
}

func (s sceneBuilder) duel(d *duel.Duel) [][]Card {
	columns := make([][]Card, 2)
	for _, side := range duel.Sides() {
		f := d.Fighter(side)
		var states []string
		for _, c := range f.Conditions {
			states = append(states, c.Describe(d.Rules.D20, d.State.Round))
		}
		card := s.fighter(&f.Fighter, int(side), f.Player, states)
		if held := d.State.Advantage; d.Fighting() && held != nil && held.Holder == side {
			card.Active = true
			card.Lines = append(card.Lines, "Has the advantage")
		}
		// Last is set only once a plot is revealed.
		if f.Last != nil {
			card.Lines = append(card.Lines, "Last plot: "+f.Last.Describe(d.Rules))
		}
		if !s.hidden[f.ID] {
			columns[side] = []Card{card}
		}
	}
	return columns
}

func (s sceneBuilder) melee(f *melee.Melee) [][]Card {
	columns := make([][]Card, 2)
	for side := range melee.Side(2) {
		friend := slices.ContainsFunc(f.On(side), func(c *melee.Combatant) bool { return c.Player })
		for _, c := range f.On(side) {
			if card := s.fighter(&c.Fighter, int(side), friend, f.States(c)); !s.hidden[c.ID] {
				card.Active = f.Actor() == c
				columns[side] = append(columns[side], card)
			}
		}
	}
	return columns
}

// ladder is a skirmish's order of initiative. Latecomers are not on it until they arrive, nor foes while they hide.
func (s sceneBuilder) ladder(sk *skirmish.Skirmish) (cards []Card) {
	var friendly [skirmish.MaxSides]bool
	for _, f := range sk.State.Fighters {
		if f.Player {
			friendly[sk.PartyOf(f).Side] = true
		}
	}
	for _, rung := range sk.Ladder() {
		shown := s.enemy
		if friendly[rung.Side] {
			shown = InFigures
		} else if rung.Situation.Hidden {
			continue
		}
		members := slices.DeleteFunc(slices.Clone(rung.Members), func(id entity.ID) bool { return s.hidden[id] })
		if len(members) == 0 {
			continue
		}
		card := Card{Side: int(rung.Side), Name: rung.Name, State: sk.TurnState(rung.Party)}
		card.Active = sk.Phase == combat.Fighting && rung.ID == sk.State.Turn
		if shown == InFigures && rung.Roll != nil {
			card.State = strings.TrimSpace(fmt.Sprintf("%s    %s = %d", card.State, rung.Notation(), rung.Total))
		}
		var states []string
		if rung.Nerve != skirmish.Steady {
			states = append(states, rung.Nerve.Label())
		}
		states = append(states, memberStates(sk, members, rung.Group, shown)...)
		if states != nil && shown != Withheld {
			card.Lines = []string{explain.Capital(strings.Join(states, "; "))}
		}
		cards = append(cards, card)
	}
	// Nobody scrolls the players' screen, so a ladder too long for it starts from whoever acts.
	const fitting = 7
	if i := slices.IndexFunc(cards, func(c Card) bool { return c.Active }); len(cards) > fitting && i > 0 {
		return slices.Concat(cards[i:], cards[:i])
	}
	return cards
}

// memberStates tells how each of a party's members is, unless unhurt. Those in a group are named.
func memberStates(sk *skirmish.Skirmish, members []entity.ID, inGroup bool, shown Disclosure) (states []string) {
	const unhurt = "unhurt"
	for _, id := range members {
		f := sk.Fighter(id)
		state := sk.FighterState(f)
		if shown == InWords {
			body := sk.Body(f)
			state = unhurt
			if len(body.Wounds) > 0 {
				state = "hurt"
			}
			state = cmp.Or(body.OutOfAction(), state)
		}
		if state == unhurt {
			continue
		}
		if inGroup {
			state = f.Name + ": " + state
		}
		states = append(states, state)
	}
	return states
}
