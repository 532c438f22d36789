package report

import (
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Disclosure is how much the players are shown of the enemy.
type Disclosure string

// The disclosures.
const (
	InFigures Disclosure = "figures"
	InWords   Disclosure = "words"
	Withheld  Disclosure = "nothing"
)

// Disclosures lists the disclosures.
func Disclosures() []Disclosure { return []Disclosure{InFigures, InWords, Withheld} }

// Label is the disclosure as the GM reads it.
func (d Disclosure) Label() string {
	return map[Disclosure]string{InFigures: "In figures", InWords: "In words", Withheld: "Not at all"}[d]
}

// Scene is what the players' window shows of a battle or a fight. It holds nothing that they may not see.
type Scene struct {
	Title, Standing string
	// Groups are the two sides or, for an initiative ladder, the one list.
	Groups [][]Card
	Chart  Chart
	Plot   PlotGrid
	// Story is the whole of the latest round or turn, and Earlier some of what came before it. Both run from the oldest.
	Earlier, Story []string
}

// Card is an army, a fighter or several like foes in a scene.
type Card struct {
	Side        int
	Name, State string
	// Part of Whole is left. There is no bar if Whole is 0.
	Part, Whole int
	Lines       []string
	// Active marks whose turn it is, or who has the advantage. Out marks those who are out of the fight.
	Active, Out bool
	// Army marks the card of an army.
	Army bool
	// Members are like foes, each with their number for a name.
	Members []Card
}

// Logs is where a scene finds what has happened.
type Logs interface {
	BattleLog(entity.ID) ([]*battle.Entry, error)
	FightLog(entity.ID) ([]*combat.LogEntry, error)
}

type sceneBuilder struct {
	redactor
	enemy Disclosure
}

// PlayersScene composes the scene of a battle or fight. It has no Title if the fight is unknown or has not begun.
func PlayersScene(c *campaign.Campaign, logs Logs, id entity.ID, enemy Disclosure) (Scene, error) {
	s := sceneBuilder{newRedactor(c), enemy}
	if b := c.Battles.Get(id); b != nil && b.Phase != battle.Planning {
		log, err := logs.BattleLog(id)
		return s.redact(s.battle(b, log)), err
	}
	summary := c.FightSummary(id)
	if summary == nil || summary.Phase == combat.Planning {
		return Scene{}, nil
	}
	log, err := logs.FightLog(id)
	switch summary.Game {
	case combat.SouthSeas:
		return s.redact(s.duel(c.Duels.Get(id), log)), err
	case combat.OSRIC, combat.SouthSeasMelee:
		return s.redact(s.melee(c.Melees.Get(id), log)), err
	}
	return s.redact(s.skirmish(c.Skirmishes.Get(id), log)), err
}

func (s sceneBuilder) redact(scene Scene) Scene {
	scene.Title = s.text(scene.Title)
	scene.Standing = s.text(scene.Standing)
	scene.Earlier = s.texts(scene.Earlier)
	scene.Story = s.texts(scene.Story)
	scene.Chart = s.chart(scene.Chart)
	for _, group := range scene.Groups {
		for i, card := range group {
			group[i].Name = s.text(card.Name)
			group[i].Lines = s.texts(card.Lines)
		}
	}
	for i, move := range scene.Plot.Moves {
		scene.Plot.Moves[i].Name = s.text(move.Name)
	}
	return scene
}

// gauge shows on a card what is left of a whole, as far as the players may know. The grades go from untouched to nearly spent.
func (s sceneBuilder) gauge(card Card, friend bool, figure string, part, whole int, grades [5]string) Card {
	switch {
	case friend || s.enemy == InFigures:
		card.State = figure
		card.Part, card.Whole = max(part, 0), whole
	case s.enemy == InWords:
		quartersLost := explain.DivUp(4*max(whole-part, 0), max(whole, 1))
		card.State = grades[min(quartersLost, 4)]
	}
	return card
}

var (
	woundWords = [5]string{"Unhurt", "Scratched", "Hurt", "Badly hurt", "Barely standing"}
	armyWords  = [5]string{"Fresh", "Steady", "Hard pressed", "Wavering", "Near breaking"}
)
