package report_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

// scenario is a kind of battle between the Wardens, who are the players' side, and the Reavers.
type scenario struct {
	name                   string
	wardens, reavers       int
	scale, days, pcs       int
	ours                   battle.Side
	attacking, defending   []string
	retreats, parleys      bool
	challenges, losesDuels bool
}

var scenarios = []scenario{
	{name: "Skirmish at Eel Ford", wardens: 60, reavers: 50, pcs: 3, ours: battle.Defender, attacking: []string{"ambush", "hungry"}},
	{name: "The Field of Crows", wardens: 4000, reavers: 3600, scale: 48, pcs: 4, challenges: true, attacking: []string{"veterans"}},
	{name: "Rout on the causeway", wardens: 40, reavers: 160, pcs: 4, attacking: []string{"unfavourable-terrain", "recruits"}},
	{name: "Stand at the dyke", wardens: 300, reavers: 300, pcs: 2, parleys: true, ours: battle.Defender},
	{name: "Three days at Harrow", wardens: 260, reavers: 240, days: 3, pcs: 3, defending: []string{"home-territory"}},
	{name: "Siege of Thornkeep", wardens: 620, reavers: 450, days: 7, pcs: 2, defending: []string{"heavy-fortification"}},
	{name: "The marsh gate", wardens: 90, reavers: 110, pcs: 4, challenges: true, losesDuels: true},
	{name: "A war far away", wardens: 120, reavers: 110, days: 2},
	{name: "The long retreat", wardens: 200, reavers: 260, pcs: 3, retreats: true, ours: battle.Defender},
	{name: "Raid on the camp", wardens: 130, reavers: 60, pcs: 1, challenges: true, attacking: []string{"encampment", "scouted"}},
}

const chieftain = "Gorrash Eel-Eater"

// seededWar is a scenario being fought with seeded dice and choices.
type seededWar struct {
	*war
	scenario
	*rand.Rand
	source ask.Source
}

func fightScenario(t *testing.T, s scenario, seed uint64) *seededWar {
	w := &seededWar{war: newWar(t), scenario: s, Rand: rand.New(rand.NewPCG(seed, 0)), source: ask.Source{Dice: new(dice.Seeded(seed))}}
	w.setUp(seed)
	w.play(w.Begin(w.inputs, fmt.Sprint(1+seed%28, " Harvest 412")))
	for w.fightDay(); w.Undecided() && w.State.Day < s.days; w.fightDay() {
		var night battle.Night
		if w.State.Day == 2 {
			night.Reinforcements[s.ours] = army.Force{Army: &army.Army{Name: "Militia"}, Units: []*army.Unit{new(army.NewUnit("Militia", 40))}}
		}
		w.play(w.NextDay(night))
	}
	switch {
	case w.Undecided() && s.parleys:
		w.play(w.Parley())
	case w.Undecided() && s.days > 1:
		w.play(w.SlipAway(s.ours.Enemy()))
	default:
		w.play(w.Conclude())
	}
	w.settleFights()
	return w
}

func (w *seededWar) setUp(seed uint64) {
	w.ID = entity.ID(100 + seed)
	w.Name = w.name
	w.Plan.Scale = max(w.scale, 1)
	w.Plan.Sides[battle.Attacker].Circumstances = w.attacking
	w.Plan.Sides[battle.Defender].Circumstances = w.defending
	units := []*army.Unit{new(army.NewUnit("Dyke watch", w.wardens-w.wardens/3)), new(army.NewUnit("Fowlers", w.wardens/3))}
	wardens := army.Force{Army: &army.Army{Name: "Saltmarch Wardens"}, Units: units}
	reavers := army.Force{Army: &army.Army{Name: "Fen Reavers"}, Units: []*army.Unit{new(army.NewUnit("Goblins", w.reavers))}}
	for _, name := range []string{"Tobren Vask", "Dame Maren", "Ilsabet Crane", "Odo Pellam"}[:w.pcs] {
		switch pc := w.enter(name, roster.PC, w.ours); name {
		case "Dame Maren":
			wardens.Leader = pc
		case "Odo Pellam":
			w.Plan.Enter(battle.Entrant{Character: pc.ID, Side: w.ours, Support: true})
		}
	}
	reavers.Leader = w.enter(chieftain, roster.NPC, w.ours.Enemy())
	w.inputs.Forces[w.ours] = wardens
	w.inputs.Forces[w.ours.Enemy()] = reavers
	w.inputs.Characters = w.campaign.Characters
}

// play checks an action, and plays what it calls for with every proposal taken.
func (w *seededWar) play(err error) {
	w.t.Helper()
	must.Succeed(w.t, err)
	for w.source.Replies = nil; ; {
		must.Succeed(w.t, w.Proceed(w.source))
		if w.Pending == nil {
			break
		}
		w.source.Replies = ask.Replies{}
		for _, q := range w.Pending.Open {
			w.source.Replies[q.Key] = q.Proposal
		}
	}
	for _, e := range w.TakeEntries() {
		w.log = append(w.log, &e)
	}
	w.campaign.Battles.Put(w.Battle)
}

func (w *seededWar) fightDay() {
	for w.State.Outcome == battle.Ongoing {
		for _, h := range w.State.Heroes {
			if stance := battle.Stances()[w.IntN(3)]; h.Fights() && len(h.Stances) == 0 {
				w.play(w.TakeStance(h.ID, stance))
			}
		}
		if rivals := w.Rivals(w.ours); w.challenges && rivals != nil && w.CheckChallenge(1) == nil {
			w.play(w.Challenge(1, rivals[0].ID))
			w.settleFights()
		}
		if w.retreats && w.State.Turn >= 3 {
			order := []battle.Order{battle.Desperate, battle.Retreat}[min(w.State.Turn-3, 1)]
			w.play(w.EditOrders(w.ours, func(o *battle.Orders) { o.Order = order }))
		}
		w.play(w.NextTurn())
		w.settleFights()
	}
}

func (w *seededWar) settleFights() {
	results := []battle.FightResult{battle.FoeSlain, battle.FoeSlain, battle.FoeCaptured, battle.Parted}
	if w.losesDuels {
		results = append(results, battle.HeroCaptured, battle.HeroKilled)
	}
	for _, f := range w.WaitingFights() {
		if h := w.Hero(f.Hero); h.Condition == battle.Present {
			w.play(w.ResolveFight(f.Number, battle.FightReport{Result: results[w.IntN(len(results))], Damage: w.IntN(min(h.HP, 12))}))
		}
	}
}

func (w *war) playersCopy() report.Document {
	return must.Have(report.Battle(w.Battle, w.log, report.PlayersCopy(&w.campaign)))
}

// story has the passages of the players' copy by their margins, and the whole of them under "all".
func (w *war) story() map[string]string {
	passages := map[string]string{}
	for _, block := range w.playersCopy().Blocks {
		if p, isPassage := block.(report.Passage); isPassage {
			passages[p.Margin] = p.Text
			passages["all"] += p.Text + "\n"
		}
	}
	return passages
}

// says checks that a text makes a claim if, and only if, it is true.
func (w *seededWar) says(text, claim string, isTrue bool) {
	w.t.Helper()
	if regexp.MustCompile(claim).MatchString(text) != isTrue {
		w.t.Errorf("it is %v that %q, but the story has:\n%s", isTrue, claim, text)
	}
}

// saysOnlyIf checks that a text makes a claim only if it is true.
func (w *seededWar) saysOnlyIf(text, claim string, isTrue bool) {
	w.t.Helper()
	if !isTrue {
		w.says(text, claim, false)
	}
}

func TestTheStoryOfABattleSaysOnlyWhatHappened(t *testing.T) {
	told := map[string]bool{}
	for seed := range uint64(200) {
		s := scenarios[int(seed)%len(scenarios)]
		t.Run(fmt.Sprint(s.name, " ", seed), func(t *testing.T) {
			w := fightScenario(t, s, seed)
			story := w.story()
			must.Equal(t, "the story, told again", w.story(), story)
			must.Hold(t, "the story is new", !told[story["all"]])
			told[story["all"]] = true
			w.says(story["all"], `[{}\[\]=+]|  | [,.]|\bAP\b|rolled|level-|Goblins|(^|[.\n] ?)[a-z]`, false)
			w.says(story["The field"], "poor health", w.ours == battle.Attacker && slices.Contains(s.attacking, "hungry"))
			w.checkEnding(story["The end"])
			w.checkSwing(story["The turning point"] + story["The heaviest blow"])
			for _, h := range w.State.Heroes[:s.pcs] {
				w.checkPortrait(&h, story[h.Name])
			}
		})
	}
}

func (w *seededWar) shortName(side battle.Side) string { return explain.ShortArmy(w.ArmyName(side)) }

func (w *seededWar) checkEnding(text string) {
	for _, side := range battle.Sides() {
		won := fmt.Sprintf(`(belonged to|field to|found) %s|%[1]s (were left masters|had won|held the field)`, w.shortName(side))
		w.says(text, won, w.State.Won(side))
	}
	w.says(text, "came to terms", w.State.Ending == "parley")
	w.says(text, "retreat|They drew off", w.State.Ending == "retreated")
}

// checkSwing holds the swing to being the turn, of those that the victor won, that cost the loser most.
func (w *seededWar) checkSwing(text string) {
	if text == "" {
		return
	}
	var heaviest *battle.Entry
	var loser battle.Side
	for _, e := range w.log {
		if e.Record == nil {
			continue
		}
		if winner, won := e.Record.Winner(); won && w.State.Won(winner) {
			loser = winner.Enemy()
			if heaviest == nil || e.Record.Sides[loser].Loss.Total() > heaviest.Record.Sides[loser].Loss.Total() {
				heaviest = e
			}
		}
	}
	when := explain.Nth(heaviest.Turn, "turn")
	if heaviest.Turn == 1 || heaviest == w.log[slices.IndexFunc(w.log, func(e *battle.Entry) bool { return e.Record != nil })] {
		when = "first (clash|onset)"
	}
	w.says(text, "^[^.]*"+when, true)
	firstNamed := regexp.MustCompile("Wardens|Reavers").FindString(text)
	must.Equal(w.t, "who struck the blow", "the "+firstNamed, w.shortName(loser.Enemy()))
}

func (w *seededWar) checkPortrait(h *battle.Hero, text string) {
	results := map[battle.FightResult]int{}
	slewChieftain := false
	for _, f := range w.State.Fights {
		switch {
		case f.Hero != h.ID:
		case f.FoeID == 0:
			results[f.Result]++
		case f.Result == battle.FoeSlain:
			slewChieftain = true
		}
	}
	beaten := results[battle.FoeSlain] + results[battle.FoeCaptured]
	w.says(text, "did not rise|was killed", h.Condition == battle.Killed)
	w.says(text, "held for ransom", w.Award(h).Ransom > 0)
	w.says(text, "captured", h.Condition == battle.Captured)
	w.says(text, chieftain+" (lay dead|who fell)", slewChieftain)
	w.says(text, "was slain|died of it", beaten == 1 && results[battle.FoeSlain] == 1)
	w.says(text, explain.Spelled(beaten)+" (champions|of the enemy's champions|single combats)", beaten > 1)
	w.says(text, "(felled|cut down|accounted for) "+explain.Spelled(h.Foes)+" foe", h.Foes > 0)
	w.saysOnlyIf(text, "Not one blow|left a mark|drop of blood", h.Damage == 0)
	w.saysOnlyIf(text, "wound|scratch|graze|(hard|heavy|dreadful) blow", h.Damage > 0)
	w.saysOnlyIf(text, "honours", h.Honours > 0)
	w.saysOnlyIf(text, "rall|commanded| led the", h.HasLed)
}

func TestAPCWhoKillsTheEnemysCommanderHasAHeadline(t *testing.T) {
	w := newWar(t)
	w.enter("Bo", roster.PC, battle.Attacker)
	ann := w.enter("Ann", roster.PC, battle.Attacker)
	warlord := w.enter("Warlord", roster.NPC, battle.Defender)
	w.inputs.Forces[battle.Defender].Leader = warlord
	w.begin()
	w.do(w.Challenge(ann.ID, warlord.ID), "challenge=1")
	w.replies = ask.Replies{"defender/successor": "0"}
	w.do(w.ResolveFight(1, battle.FightReport{Result: battle.FoeSlain}))
	w.do(w.NextTurn(), "roll=60 20")
	w.win()
	must.Contain(t, w.paper(), "Ann The fall of Warlord", "the enemy commander Warlord")
	must.Hold(t, "Ann comes first", strings.Index(w.paper(), "Ann") < strings.Index(w.paper(), "Bo "))
	must.Lack(t, w.story()["The end"], "Warlord")
}

func TestTheGMsPassagesStandInTheirPlaces(t *testing.T) {
	w := fightScenario(t, scenarios[0], 1)
	w.Passages = battle.Passages{Opening: "It rained.", Middle: "A horn blew.\nNobody came.", End: "Crows came."}
	w.says(w.story()["all"], `(?s)^It rained\.\n.*\nA horn blew\.\nNobody came\.\n[^\n]*\nCrows came\.\nTobren`, true)
	must.Contain(t, docText(must.Have(report.Battle(w.Battle, w.log, report.Copy{}))), "Afterwards: Crows came.")
}

func TestTheStoryNamesAlliesAndTellsTheFateChosenForAPrisoner(t *testing.T) {
	w := newWar(t)
	w.enter("Ann", roster.PC, battle.Attacker)
	warlord := w.enter("Warlord", roster.NPC, battle.Defender)
	w.inputs.Forces[battle.Attacker].Allies = []*army.Army{{Name: "Free Company"}}
	w.begin()
	ruling := w.Hero(warlord.ID).Ruling()
	ruling.Condition = battle.Captured
	w.do(w.OverruleHero(warlord.ID, ruling, ""))
	w.win()
	w.do(w.ChooseFate(warlord.ID, battle.PutToDeath))
	must.Contain(t, w.story()["The field"], "the Free Company")
	must.Contain(t, w.story()["The end"], "Warlord, taken prisoner, was put to death.")
}
