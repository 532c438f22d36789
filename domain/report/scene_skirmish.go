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

func (s sceneBuilder) skirmish(sk *skirmish.Skirmish, log []*combat.LogEntry) Scene {
	p := newPlayersSkirmish(s.redactor, sk)
	scene := Scene{Title: sk.Name, Standing: sk.Summary(nil).Standing, Columns: [][]Card{s.ladder(p)}}
	for _, e := range slices.Backward(log) {
		if len(scene.Events) == sceneEvents {
			break
		}
		if text := p.tell(e); text != "" {
			scene.Events = append(scene.Events, text)
		}
	}
	return scene
}

// ladder is a skirmish's order of initiative, with those whom the players know of.
func (s sceneBuilder) ladder(p playersSkirmish) (cards []Card) {
	for _, rung := range p.Ladder() {
		if members := p.seenMembers(rung.Party); len(members) > 0 {
			cards = append(cards, s.rung(p, rung, members))
		}
	}
	// Nobody scrolls the players' screen, so a ladder too long for it starts from whoever acts.
	const fitting = 7
	if i := slices.IndexFunc(cards, func(c Card) bool { return c.Active }); len(cards) > fitting && i > 0 {
		return slices.Concat(cards[i:], cards[:i])
	}
	return cards
}

func (s sceneBuilder) rung(p playersSkirmish, rung skirmish.Rung, members []entity.ID) Card {
	shown := s.enemy
	if p.isFriend(rung.Party) {
		shown = InFigures
	}
	card := Card{Side: int(rung.Side), Name: rung.Name, State: p.TurnState(rung.Party)}
	card.Active = p.Phase == combat.Fighting && rung.ID == p.State.Turn
	// A group's Initiative follows the scores of whoever is in front.
	if shown == InFigures && rung.Roll != nil && !p.isHidden(p.Front(rung.Party).ID) {
		card.State = strings.TrimSpace(fmt.Sprintf("%s    %s = %d", card.State, rung.Notation(), rung.Total))
	}
	var states []string
	if rung.Nerve != skirmish.Steady {
		states = append(states, rung.Nerve.Label())
	}
	for _, id := range members {
		f := p.Fighter(id)
		switch state := p.stateOf(f, shown); {
		case state == unhurt:
		case rung.Group:
			states = append(states, f.Name+": "+state)
		default:
			states = append(states, state)
		}
	}
	if states != nil && shown != Withheld {
		card.Lines = []string{explain.Capital(strings.Join(states, "; "))}
	}
	return card
}

// unhurt is the state of a fighter of whom there is nothing to tell.
const unhurt = "unhurt"

func (p playersSkirmish) stateOf(f *skirmish.Fighter, shown Disclosure) string {
	body := p.Body(f)
	switch {
	case shown == InFigures && p.isHidden(f.Mount):
		return p.OwnState(f)
	case shown == InFigures:
		return p.FighterState(f)
	case len(body.Wounds) > 0:
		return cmp.Or(p.OutOfAction(f), "hurt")
	}
	return cmp.Or(p.OutOfAction(f), unhurt)
}
