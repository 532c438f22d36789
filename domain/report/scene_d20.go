package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
)

// DuelScene is what may be on the screen of a duel while a player holds the laptop: no more than the players' window may show.
type DuelScene struct {
	Scene
	// Names are what the players call the two duelists.
	Names [2]string
	// Cards are the two duelists' own. That of someone hidden has only their name.
	Cards [2]Card
	// Own marks a duelist whose figures the players may know.
	Own [2]bool
	// Log is the whole of the public log, oldest first.
	Log []*combat.LogEntry
}

// PlayersDuel composes the DuelScene of a duel that has begun.
func PlayersDuel(c *campaign.Campaign, d *duel.Duel, log []*combat.LogEntry, enemy Disclosure) DuelScene {
	s := sceneBuilder{newRedactor(c), enemy}
	o := s.watchDuel(d)
	scene := DuelScene{Scene: s.redact(s.duel(d, log)), Log: o.publicLog(log)}
	for _, e := range scene.Log {
		e.Text = s.text(e.Text)
		e.Lines = s.texts(e.Lines)
	}
	for _, side := range duel.Sides() {
		scene.Names[side] = s.text(o.Name(d.Fighter(side).ID))
		scene.Cards[side] = Card{Side: int(side), Name: explain.Capital(scene.Names[side])}
		if o.Sees(d.Fighter(side).ID) {
			scene.Cards[side] = scene.Groups[side][0]
		}
		scene.Own[side] = o.KnowsFigures(d.Fighter(side).ID)
	}
	return scene
}

// fighter is the card of anyone in a duel or a melee. Its states are disclosed as far as its wounds are.
func (s sceneBuilder) fighter(f *d20.Fighter, side int, friend bool, states func(inFigures bool) []string) Card {
	card := s.gauge(Card{Side: side, Name: s.name(f.ID, f.Name)}, friend, f.Health(), f.HP+f.DP, f.MaxHP+f.MaxDP, woundWords)
	if f.Fate != "" {
		card.State = explain.Capital(string(f.Fate))
		card.Out = true
	}
	shown := states(friend || s.enemy == InFigures)
	if len(shown) > 0 && (friend || s.enemy != Withheld) {
		card.Lines = []string{strings.Join(shown, "; ")}
	}
	return card
}

// bandCards has a card for each fighter whom the players see, with like foes on one.
func (o onlooker) bandCards(ids []entity.ID, cardOf func(*d20.Fighter) Card) (cards []Card) {
	for _, b := range o.bands(ids) {
		if len(b) == 1 {
			cards = append(cards, cardOf(b[0]))
		} else {
			cards = append(cards, foldedCard(b, cardOf))
		}
	}
	return cards
}

// foldedCard is the one card of several like foes.
func foldedCard(b band, cardOf func(*d20.Fighter) Card) Card {
	card := Card{Name: b.title()}
	standing := 0
	for _, f := range b {
		member := cardOf(f)
		member.Name = numberOf(f)
		member.Lines = nil
		card.Members = append(card.Members, member)
		card.Side = member.Side
		card.Active = card.Active || member.Active
		if !member.Out {
			standing++
		}
	}
	card.State = fmt.Sprintf("%d standing", standing)
	if standing == 0 {
		card.State = "None standing"
		card.Out = true
	}
	card.Lines = b.sayOfEach(func(f *d20.Fighter) string { return strings.Join(cardOf(f).Lines, "; ") })
	return card
}

func (s sceneBuilder) duel(d *duel.Duel, log []*combat.LogEntry) Scene {
	o := s.watchDuel(d)
	scene := Scene{Title: d.Name, Standing: d.Standing(o), Groups: make([][]Card, 2), Plot: o.plotGrid(d)}
	scene.tell(o.story(recentRounds(log, d.State.Round)))
	for _, side := range duel.Sides() {
		friend := slices.ContainsFunc(d.IDsOn(side), o.KnowsFigures)
		if o.Sees(d.Fighter(side).ID) {
			scene.Groups[side] = []Card{s.duelist(d, side, friend)}
		}
		fallen := o.bandCards(band(d.FallenOn(side)).ids(), func(f *d20.Fighter) Card {
			return s.fighter(f, int(side), friend, func(bool) []string { return nil })
		})
		scene.Groups[side] = append(scene.Groups[side], fallen...)
	}
	return scene
}

func (s sceneBuilder) duelist(d *duel.Duel, side duel.Side, friend bool) Card {
	f := d.Fighter(side)
	card := s.fighter(&f.Fighter, int(side), friend, func(inFigures bool) []string {
		return f.DescribeConditions(d.Rules.D20, d.State.Round, s.watchDuel(d), inFigures)
	})
	if held := d.State.Advantage; d.Fighting() && held != nil && held.Holder == side {
		card.Active = true
		card.Lines = append(card.Lines, "Has the advantage")
	}
	if declared := f.Declared.DescribeAloud(d.Rules); declared != "" && d.Fighting() {
		card.Lines = append(card.Lines, "Declares: "+declared)
	}
	// Last is set only once a plot is revealed.
	if f.Last != nil {
		card.Lines = append(card.Lines, "Last plot: "+f.Last.Describe(d.Rules))
	}
	return card
}

func (s sceneBuilder) melee(m *melee.Melee, log []*combat.LogEntry) Scene {
	o := s.watchMelee(m)
	scene := Scene{Title: m.Name, Standing: m.Standing(o), Groups: make([][]Card, 2)}
	scene.tell(o.story(recentRounds(log, m.State.Round)))
	for side := range melee.Side(2) {
		friend := slices.ContainsFunc(m.IDsOn(side), o.KnowsFigures)
		scene.Groups[side] = o.bandCards(m.IDsOn(side), func(f *d20.Fighter) Card {
			c := m.Fighter(f.ID)
			card := s.fighter(f, int(side), friend, func(inFigures bool) []string { return m.Hindrances(c, o, inFigures) })
			card.Active = m.Actor() == c
			return card
		})
	}
	return scene
}
