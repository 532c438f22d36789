package report

import (
	"fmt"
	"slices"

	"muster/domain/battle"
	"muster/domain/explain"
)

func (s sceneBuilder) battle(b *battle.Battle, log []*battle.Entry) Scene {
	ours := b.PlayersSide()
	scene := Scene{Title: b.Name, Standing: b.Standing(), Columns: make([][]Card, 2)}
	scene.Chart = APChart(b, log, battle.Attacker, battle.Defender)
	if s.enemy != InFigures && scene.Chart.Series != nil {
		// The series is emptied rather than removed, so that the other keeps its colour.
		scene.Chart.Series[ours.Enemy()] = Series{}
	}
	for _, side := range battle.Sides() {
		state := b.State.Sides[side]
		card := Card{Side: int(side), Name: b.ArmyName(side), Active: true}
		if state.Demoralised && (side == ours || s.enemy != Withheld) {
			card.Lines = []string{"Demoralised"}
		}
		card = s.gauge(card, side == ours, explain.Number(state.AP)+" AP", state.AP, b.FieldedAP(side), armyWords)
		if state.AP == 0 && side != ours && s.enemy == InWords {
			card.State = "Broken"
		}
		scene.Columns[side] = []Card{card}
	}
	for _, h := range b.State.Heroes {
		if friend := h.Player || h.Side == ours; !s.hidden[h.ID] && (friend || s.enemy != Withheld) {
			card := s.gauge(Card{Side: int(h.Side), Name: h.Name}, friend, h.Health(), h.HP+h.DP, h.MaxHP+h.MaxDP, woundWords)
			if h.Condition != battle.Present {
				card.State = h.Condition.Label()
			}
			if h.LastEvent != "" && (friend || s.enemy == InFigures) {
				card.Lines = []string{explain.Capital(h.LastEvent)}
			}
			scene.Columns[h.Side] = append(scene.Columns[h.Side], card)
		}
	}
	for _, e := range slices.Backward(battle.EntriesInForce(log)) {
		if e.Kind == battle.TurnEntry && len(scene.Events) < sceneEvents {
			scene.Events = append(scene.Events, fmt.Sprintf("Turn %d: %s.", e.Turn, upperHand(b, e.Record)))
		}
	}
	return scene
}

func upperHand(b *battle.Battle, t *battle.Turn) string {
	if winner, won := t.Winner(); won {
		return b.ArmyName(winner) + " had the upper hand"
	}
	return "deadlock"
}
