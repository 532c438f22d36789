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
	scene := Scene{Title: sk.Name, Standing: sk.Summary(nil).Standing, Groups: [][]Card{s.ladder(p)}}
	var lines []storyLine
	for _, e := range p.publicLog(recentRounds(log, sk.State.Round)) {
		lines = append(lines, storyLine{round: e.Round, text: e.Text})
	}
	scene.tell(lines)
	return scene
}

// ladder is a skirmish's order of initiative, with those whom the players know of.
func (s sceneBuilder) ladder(p playersSkirmish) (cards []Card) {
	for _, rung := range p.Ladder() {
		if members := p.seenMembers(rung.Party); len(members) > 0 {
			cards = append(cards, s.rung(p, rung, members))
		}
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
	card.Out = !slices.ContainsFunc(members, func(id entity.ID) bool { return p.OutOfAction(p.Fighter(id)) == "" })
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
