package report

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"muster/domain/battle"
	"muster/domain/explain"
)

// battleStory is a battle being told to the players. It reads public events, their own side's figures,
// and of the enemy's figures only proportions, which it gives in round words.
type battleStory struct {
	playersBattle
	clashes []clash
	// swing is the clash on which the battle swung, if any did.
	swing *clash
	// said counts the uses of each phrase, by its first wording.
	said map[string]int
	// opener is the first word of the wording that began the last sentence.
	opener string
}

// parts are the words that a phrase is filled in with.
type parts = map[string]string

func newBattleStory(p playersBattle) *battleStory {
	s := &battleStory{playersBattle: p, clashes: clashesOf(p), said: map[string]int{}}
	s.swing = s.findSwing()
	return s
}

// passages is the whole story: the battle, and then each character's part in it.
func (s *battleStory) passages() []Block {
	var doc Document
	add := func(margin string, passages ...Passage) {
		for i, passage := range passages {
			if i == 0 {
				passage.Margin = cmp.Or(margin, passage.Margin)
			}
			doc.add(passage)
		}
	}
	add("The field", append(s.written(battle.AtOpening), Passage{Text: s.opening()})...)
	add("", s.course()...)
	add("", s.written(battle.InMiddle)...)
	add("", s.ending())
	add("Afterwards", s.written(battle.AtEnd)...)
	if portraits := s.portraits(); portraits != nil {
		doc.add(Heading{"Those who were there"})
		add("", portraits...)
	}
	return doc.Blocks
}

// written is what the GM has written for a place in the story, a passage a line.
func (s *battleStory) written(place battle.Place) (passages []Passage) {
	for _, line := range nonEmpty(strings.Split(*s.Passages.At(place), "\n")) {
		passages = append(passages, Passage{Text: line})
	}
	return passages
}

// choose picks one wording of a phrase. The battle settles which comes first, and the others follow in turn.
func (s *battleStory) choose(p phrase) string {
	if len(p) == 0 {
		return ""
	}
	hash := fnv.New32a()
	_, _ = fmt.Fprint(hash, s.ID, s.Date, p[0]) // Writing to a hash never fails.
	// The low bits of this hash are poorly mixed.
	choice := (int(hash.Sum32()>>16) + s.said[p[0]]) % len(p)
	s.said[p[0]]++
	return p[choice]
}

// fillIn fills in a wording, in which a {Part} with a capital is given one.
func fillIn(wording string, with parts) string {
	all := maps.Clone(with)
	for name, words := range with {
		all[explain.Capital(name)] = explain.Capital(words)
	}
	return explain.FillIn(wording, all)
}

// word words a phrase that comes in the middle of a sentence.
func (s *battleStory) word(p phrase, with parts) string { return fillIn(s.choose(p), with) }

// say words a phrase that begins a sentence, if it can in another way than the last began.
func (s *battleStory) say(p phrase, with parts) string {
	wording := s.choose(p)
	if firstWord(wording) == s.opener {
		wording = s.choose(p)
	}
	s.opener = firstWord(wording)
	return explain.Capital(fillIn(wording, with))
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

func prose(sentences ...string) string { return strings.Join(nonEmpty(sentences), " ") }

func (s *battleStory) fullName(side battle.Side) string { return explain.TheArmy(s.ArmyName(side)) }

// army is what the story calls a side once it has been introduced.
func (s *battleStory) army(side battle.Side) string {
	if short := explain.ShortArmy(s.ArmyName(side)); short != explain.ShortArmy(s.ArmyName(side.Enemy())) {
		return short
	}
	return s.fullName(side)
}

// sides are the parts for a side that has won something, and its enemy.
func (s *battleStory) sides(winner battle.Side) parts {
	return parts{"winner": s.army(winner), "loser": s.army(winner.Enemy())}
}

func (s *battleStory) opening() string {
	march := sayMarch
	if has := s.Plan.Sides[battle.Attacker].Circumstances; slices.Contains(has, "ambush") || slices.Contains(has, "encampment") {
		march = sayRaid
	}
	for _, id := range s.Plan.Sides[battle.Defender].Circumstances {
		if c, err := s.Rules.Circumstance(id); err == nil && c.Wall {
			march = sayAssault
		}
	}
	met := s.say(march, parts{"date": s.Date, "attacker": s.fullName(battle.Attacker), "defender": s.fullName(battle.Defender)})
	return prose(met, s.allies(battle.Attacker), s.allies(battle.Defender), s.leaders(),
		s.circumstances(battle.Attacker), s.circumstances(battle.Defender), s.manoeuvres())
}

func (s *battleStory) allies(side battle.Side) string {
	names := s.Opening.Sides[side].Allies
	if len(names) == 0 {
		return ""
	}
	return s.say(sayAllies, parts{"army": s.army(side), "allies": listArmies(names)})
}

// leaders names those who led the armies onto the field.
func (s *battleStory) leaders() string {
	var names [2][]string
	for _, h := range s.heroes() {
		if h.HasLed && len(s.deeds(h, battle.TookCommand)) == 0 {
			names[h.Side] = append(names[h.Side], h.Name)
		}
	}
	first, second := explain.List(names[battle.Attacker], "and"), explain.List(names[battle.Defender], "and")
	switch {
	case first != "" && second != "":
		return s.say(sayBothLeaders, parts{
			"first": first, "second": second, "attacker": s.army(battle.Attacker), "defender": s.army(battle.Defender),
		})
	case first != "":
		return s.say(sayOneLeader, parts{"leader": first, "army": s.army(battle.Attacker)})
	case second != "":
		return s.say(sayOneLeader, parts{"leader": second, "army": s.army(battle.Defender)})
	}
	return ""
}

func (s *battleStory) circumstances(side battle.Side) string {
	var phrases []string
	untold := slices.Clone(s.Plan.Sides[side].Circumstances)
	for _, c := range circumstanceWords {
		if i := slices.Index(untold, c.id); i >= 0 && (c.visible || s.isOurs(side)) {
			phrases = append(phrases, c.words)
			untold = slices.Delete(untold, i, i+1)
		}
	}
	// Those of the house rules go by their names.
	for _, id := range untold {
		if c, err := s.Rules.Circumstance(id); err == nil && s.isOurs(side) {
			phrases = append(phrases, "had "+explain.Lower(c.Name)+" to reckon with")
		}
	}
	return prose(explain.Deeds(s.army(side), phrases)...)
}

func (s *battleStory) manoeuvres() string {
	for _, entry := range s.log {
		for _, e := range entry.PublicEvents() {
			switch turns := e.Figures[battle.TurnsFigure]; {
			case e.Kind != battle.Manoeuvred || len(s.clashes) == 0:
			case turns == 0:
				return s.say(sayAtOnce, parts{})
			default:
				return s.say(sayManoeuvre, parts{"turns": countTurns(turns)})
			}
		}
	}
	return ""
}

func countTurns(n int) string {
	if n == 1 {
		return "a turn"
	}
	return explain.Spelled(n) + " turns"
}

// victor is the side that has won, if either has.
func (s *battleStory) victor() (battle.Side, bool) {
	if s.State.Won(battle.Attacker) {
		return battle.Attacker, true
	}
	return battle.Defender, s.State.Won(battle.Defender)
}

func (s *battleStory) ending() Passage {
	if s.State.Outcome == battle.Ongoing {
		return Passage{Margin: "So far", Text: s.say(sayUnfinished, parts{})}
	}
	return Passage{Margin: "The end", Text: prose(s.outcome(), s.enemyFallen())}
}

// The shares of its strength above which a victory is dear, and below which it is cheap.
const dearVictory, cheapVictory = 0.6, 0.12

func (s *battleStory) outcome() string {
	end := moment{s.State.Day, s.State.Turn}
	when := s.clock(end)
	followsSwing := s.swing != nil && s.swing.moment == end && s.Passages.Middle == ""
	if followsSwing {
		when = ""
	}
	victor, decided := s.victor()
	switch {
	case s.State.Outcome == battle.Nightfall:
		return s.say(sayNightfall, parts{})
	case !decided:
		return cmp.Or(s.say(sayDraw[s.State.Ending], parts{"when": when}), s.Upshot())
	}
	with := s.sides(victor)
	with["when"] = when
	victory := sayVictory[s.State.Ending]
	isBroken := s.State.Sides[victor.Enemy()].AP == 0
	if isBroken && followsSwing {
		victory = sayFinished
	}
	sentences := []string{cmp.Or(s.say(victory, with), s.Upshot())}
	switch wins, lost := countWins(s.clashes), s.ShareLost(victor); {
	case len(s.clashes) == 0:
	case wins[victor] < wins[victor.Enemy()] && isBroken:
		sentences = append(sentences, s.say(sayOutlasted, with))
	case lost > dearVictory:
		sentences = append(sentences, s.say(sayDear, with))
	case lost < cheapVictory:
		sentences = append(sentences, s.say(sayCheap, with))
	}
	return prose(sentences...)
}

// enemyFallen names the others who were killed or captured, unless a portrait has told of it,
// and tells what became of those whom the players' side took.
func (s *battleStory) enemyFallen() string {
	var sentences []string
	for _, h := range s.heroes() {
		beatenByOurs := func(f battle.Fight) bool {
			rival := s.Hero(f.FoeID)
			return rival != nil && s.hasPortrait(rival) && (f.Result == battle.HeroKilled || f.Result == battle.HeroCaptured)
		}
		isOut := h.Condition == battle.Killed || h.Condition == battle.Captured
		switch fate := s.AfterCapture(h); {
		case fate != "" && s.isOurs(h.Side.Enemy()):
			sentences = append(sentences, explain.Sentence(h.Name+", taken prisoner, "+fate))
		case isOut && !s.hasPortrait(h) && !slices.ContainsFunc(s.SingleCombats(h), beatenByOurs):
			sentences = append(sentences, explain.Sentence(fmt.Sprintf("%s of %s was %s", h.Name, s.army(h.Side), h.Condition)))
		}
	}
	return prose(sentences...)
}
