package report

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/event"
	"muster/domain/explain"
)

func (s sceneBuilder) battle(b *battle.Battle, log []*battle.Entry) Scene {
	p := newPlayersBattle(s.redactor, b, log)
	scene := Scene{Title: b.Name, Standing: b.Standing(), Groups: make([][]Card, 2), Chart: s.battleChart(p)}
	for _, side := range battle.Sides() {
		scene.Groups[side] = []Card{s.army(p, side)}
	}
	happenings := p.happenings()
	scene.tell(s.news(p, happenings))
	slices.Reverse(happenings)
	for _, h := range p.heroes() {
		if p.isFriend(h) || s.enemy != Withheld {
			scene.Groups[h.Side] = append(scene.Groups[h.Side], s.hero(p, h, happenings))
		}
	}
	return scene
}

// news is a battle's news, in which each turn and each dawn counts as a round.
func (s sceneBuilder) news(p playersBattle, happenings [][]event.Event) (lines []storyLine) {
	openers := []event.Kind{battle.TurnWon, battle.TurnDeadlocked, battle.Dawned}
	round := 0
	for _, events := range happenings {
		if slices.Contains(openers, events[0].Kind) {
			round++
		}
		if s.isNews(p, events[0]) {
			lines = append(lines, storyLine{round: round, text: p.Sentence(s.name, events...)})
		}
	}
	return lines
}

func (p playersBattle) isFriend(h *battle.Hero) bool { return h.Player || p.isOurs(h.Side) }

// battleChart charts the AP of the sides that are shown in figures. With no such side, there is no chart.
func (s sceneBuilder) battleChart(p playersBattle) Chart {
	if p.ours == nil && s.enemy != InFigures {
		return Chart{}
	}
	chart := APChart(p.Battle, p.log, battle.Attacker, battle.Defender)
	if s.enemy != InFigures {
		// The series is emptied rather than removed, so that the other keeps its colour.
		chart.Series[p.ours.Enemy()] = Series{}
	}
	return chart
}

func (s sceneBuilder) army(p playersBattle, side battle.Side) Card {
	state := p.State.Sides[side]
	card := Card{Side: int(side), Name: p.ArmyName(side), Army: true}
	if state.Demoralised && (p.isOurs(side) || s.enemy != Withheld) {
		card.Lines = []string{"Demoralised"}
	}
	card = s.gauge(card, p.isOurs(side), explain.Number(state.AP)+" AP", state.AP, p.FieldedAP(side), armyWords)
	if state.AP == 0 && !p.isOurs(side) && s.enemy == InWords {
		card.State = "Broken"
	}
	return card
}

// hero is a character's card, with their latest deed among happenings that run from the newest.
func (s sceneBuilder) hero(p playersBattle, h *battle.Hero, happenings [][]event.Event) Card {
	card := s.gauge(Card{Side: int(h.Side), Name: h.Name}, p.isFriend(h), h.Health(), h.HP+h.DP, h.MaxHP+h.MaxDP, woundWords)
	if h.Condition != battle.Present {
		card.State = h.Condition.Label()
		card.Out = true
	}
	latest := slices.IndexFunc(happenings, func(events []event.Event) bool { return events[0].Actor == h.ID })
	if latest >= 0 && s.tellsDeedsOf(p, h) {
		card.Lines = nonEmpty([]string{explain.Capital(p.Phrase(s.name, happenings[latest]...))})
	}
	return card
}

func (s sceneBuilder) tellsDeedsOf(p playersBattle, h *battle.Hero) bool {
	return p.isFriend(h) || s.enemy == InFigures
}

// battleNews are the kinds of event that the news tells. A character's other deeds are told only on their card.
var battleNews = []event.Kind{
	battle.Manoeuvred, battle.TurnWon, battle.TurnDeadlocked, battle.Dawned, battle.BattleEnded,
	battle.ChallengeAccepted, battle.ChallengeForced, battle.ChallengeRefused, battle.ChallengeEluded,
	battle.FightEnded, battle.TookCommand, battle.Retired, battle.Deserted,
}

func (s sceneBuilder) isNews(p playersBattle, e event.Event) bool {
	h := p.Hero(e.Actor)
	return slices.Contains(battleNews, e.Kind) && (h == nil || s.tellsDeedsOf(p, h))
}
