package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
)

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
