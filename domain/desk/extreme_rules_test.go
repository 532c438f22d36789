package desk_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/randomplay"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/sample"
	"muster/domain/school"
	"muster/persistence"
)

var extremeSeeds = flag.Uint64("extremes", 5, "how many sets of extreme rules to play by")

// fitted are the fields that must also fit their neighbours, such as a column that rises. They are left as they are.
var fitted = []string{
	"From", "FromAC", "FromLevel", "UpTo", "XP", "Normal", "Tier", "Die", "BruiseLeaves", "Areas", "GaitQuickness", "Switches",
	"Columns", "FromHD", "ToHD",
}

// cuttable are the tables of any length that no other table counts on.
var cuttable = []string{
	"Outnumbering", "Outnumbered", "FoeLevels", "Results", "Pummelling", "Specialised", "DoubleSpecialised",
	"TwoWeaponPenalties", "TwoWeaponAttacks", "HorseFatigue", "Decrepitude", "Cover", "Crowding", "Fall", "Reaction",
}

// stretcher sets figures to the ends of their ranges. Seed 0 takes every least, 1 every most, and any other a mixture.
type stretcher struct {
	*rand.Rand
	seed uint64
}

// end picks an end of a range, or reports that the figure is to stay as it is.
func (s stretcher) end(r rules.Range) (end int, moves bool) {
	if s.seed == 0 || s.seed > 1 && s.IntN(2) == 0 {
		end = r.Least
	} else {
		end = r.Most
	}
	return end, s.seed < 2 || s.IntN(int(s.seed%4)+1) == 0
}

func (s stretcher) stretch(v reflect.Value, bounds rules.Bounds) {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		if !v.IsNil() {
			s.stretch(v.Elem(), bounds)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			s.stretch(v.Index(i), bounds.OfItems().For(strconv.Itoa(i+1)))
		}
	case kind == reflect.Map:
		figures := v.Interface().(map[string]int)
		for _, key := range slices.Sorted(maps.Keys(figures)) {
			figure := figures[key]
			s.stretch(reflect.ValueOf(&figure), bounds.For(key))
			figures[key] = figure
		}
	case kind == reflect.Struct && v.Type() != reflect.TypeFor[dice.Expr]():
		s.stretchFields(v, bounds)
	default:
		s.stretchFigure(v, bounds.Figures())
	}
}

func (s stretcher) stretchFigure(v reflect.Value, r rules.Range) {
	end, moves := s.end(r)
	if !moves {
		return
	}
	switch figure := v.Addr().Interface().(type) {
	case *int:
		*figure = end
	case *rules.Fraction:
		*figure = rules.Fraction(end)
	case *rules.AttackRate:
		*figure = rules.AttackRate(end) * rules.OneAttack
	case *dice.Expr:
		*figure = dice.Expr{Count: 1, Sides: 2, Plus: min(end-1, r.Most-2)}
		if end >= 0 && s.IntN(2) == 0 {
			*figure = dice.Expr{Plus: end}
		}
	}
}

func (s stretcher) stretchFields(v reflect.Value, bounds rules.Bounds) {
	for field, value := range v.Fields() {
		if !field.IsExported() || field.Tag.Get("toml") == "-" || slices.Contains(fitted, field.Name) {
			continue
		}
		fieldBounds := bounds.OfField(field)
		if step, is := v.Interface().(rules.EffectStep); is {
			fieldBounds = fieldBounds.For(string(step.Do))
		}
		if value.Kind() == reflect.Slice && slices.Contains(cuttable, field.Name) {
			if rows, moves := s.end(fieldBounds.Rows()); moves {
				value.SetLen(min(rows, value.Len()))
			}
		}
		s.stretch(value, fieldBounds)
	}
	if step, is := v.Addr().Interface().(*rules.EffectStep); is && step.Dice.Count > 0 && step.EachLevel.Count > 0 {
		// The two must have the same die.
		step.EachLevel = dice.D(step.Dice.Sides)
	}
}

// emptyList is a line that a book leaves out, and which would keep a class from inheriting.
var emptyList = regexp.MustCompile(`(?m)^\w+ = \[\]$`)

// extremeRules are the standard rules with their figures stretched, read as house rules are.
func extremeRules(t *testing.T, seed uint64) *rules.Set {
	s := stretcher{rand.New(rand.NewPCG(seed, 0)), seed}
	texts := map[string][]byte{}
	for _, source := range must.Have(rules.Standard()).Sources {
		document := reflect.New(source.Type)
		must.Succeed(t, toml.Unmarshal(source.Text, document.Interface()))
		s.stretch(document, rules.Bounds{})
		texts[source.Name] = emptyList.ReplaceAll(must.Have(toml.Marshal(document.Interface())), nil)
	}
	set, err := rules.Parse(func(name string) ([]byte, error) { return texts[name], nil })
	must.Succeed(t, err)
	return set
}

// learnedSample is the file of the sample campaign, in which the PCs know every pass and technique.
func learnedSample(t *testing.T) []byte {
	path := filepath.Join(t.TempDir(), "sample.muster")
	store := must.Have(persistence.Create(path, campaign.NewSettings(1)))
	d := must.Have(desk.Open(store, must.Have(rules.Standard())))
	must.Succeed(t, d.Initialise(func() error {
		must.Succeed(t, sample.Build(d))
		for _, pupil := range d.Party() {
			for _, subject := range school.Subjects(d.Rules()) {
				if subject.Kind != school.Style && !pupil.Knows(subject.Name) {
					known := school.Request{Act: school.RecordKnown, Character: pupil.Sheet.ID, Subject: subject.Name, Overrule: new("")}
					must.Succeed(t, d.Learn(known))
				}
			}
		}
		return nil
	}))
	must.Succeed(t, store.Close())
	return must.Have(os.ReadFile(path))
}

func TestRulesAtTheEndsOfTheirRangesPlaySafely(t *testing.T) {
	file := learnedSample(t)
	for seed := range *extremeSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			g := &game{t: t, path: filepath.Join(t.TempDir(), "extreme.muster")}
			must.Succeed(t, os.WriteFile(g.path, file, 0o600))
			store := must.Have(persistence.Open(g.path))
			defer func() { must.Succeed(t, store.Close()) }()
			set := extremeRules(t, seed)
			g.Desk = must.Have(desk.Open(store, set))
			must.Succeed(t, g.Seed(seed))
			for _, play := range []func(){g.studyAndPlan, g.playPlannedFights, g.playPlannedBattles} {
				must.Succeed(t, g.Scripted(new(ask.Script), func() error {
					play()
					return nil
				}))
				g.checkSheetsAndUnits()
			}
			for n := range 48 {
				// A random move may well be refused.
				_ = randomplay.Move(g.Desk, seed, n)
				g.checkSheetsAndUnits()
			}
			// A battle's summary forecasts each of its turns, which is too slow for a test when a day has a hundred.
			if set.Mass.TurnsADay <= 6 {
				must.Have(randomplay.Printouts(g.Desk, report.Copy{}))
			}
			must.Have(persistence.Check(g.path))
		})
	}
}

func (g *game) checkSheetsAndUnits() {
	for _, c := range g.Campaign().Characters.All() {
		must.Succeed(g.t, c.Clone().Normalise(g.Rules()))
	}
	for _, u := range g.Campaign().Units.All() {
		must.Succeed(g.t, new(*u).Normalise(g.Rules()))
	}
}

func (g *game) checkChance(what string, chance float64) {
	g.t.Helper()
	must.Hold(g.t, fmt.Sprintf("%s, %v, is a chance", what, chance), chance >= 0 && chance <= 1)
}

// studyAndPlan has a newcomer plan for everything, take a course in a pass and in a technique, and gain a level.
func (g *game) studyAndPlan() {
	c := sheet("Newcomer", roster.PC)
	c.Gold = 5000
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	id := must.Have(g.AddCharacter(c))
	subjects := school.Subjects(g.Rules())
	for i := 0; i < len(subjects); i += 3 {
		// Under such rules there may be no way to a subject.
		if path, err := g.Pupil(id).PathTo(subjects[i]); err == nil {
			plan := odds.PlanStudy(path)
			g.checkChance("finishing "+subjects[i].Name, plan.ChanceToFinish)
			must.Hold(g.t, "study costs no less than nothing", min(plan.Expected.Months, plan.Expected.Gold) >= 0)
		}
	}
	for _, r := range []school.Request{
		{Act: school.Join, School: "Rhildric"}, {Act: school.Begin, Tier: 1}, {Act: school.Begin, Subject: "Iron Shirt"}, {Act: school.LevelUp},
	} {
		r.Character = id
		r.Overrule = new("")
		must.Succeed(g.t, g.Learn(r))
		if course := g.Pupil(id).Course(); course != nil {
			must.Succeed(g.t, g.AdvanceTime(0, max(int(course.Due-g.Campaign().Settings.Today), 1)))
		}
	}
}

// playPlannedFights plays the sample's duel, melees and skirmish to their ends.
func (g *game) playPlannedFights() {
	played := 0
	for _, fight := range g.Campaign().Fights() {
		if fight.Phase != combat.Planning {
			continue
		}
		played++
		g.reviveEveryone()
		must.Succeed(g.t, g.BeginFight(fight.ID))
		must.Succeed(g.t, g.PlayOutFight(fight.ID))
		must.Equal(g.t, "the phase of "+fight.Name, g.Campaign().FightSummary(fight.ID).Phase, combat.Over)
		if fight.Game == combat.SouthSeas {
			g.healDyingDuelists(fight.ID)
		}
		must.Succeed(g.t, g.ApplyFight(fight.ID))
	}
	must.Equal(g.t, "the fights played", played, 5)
}

// reviveEveryone makes the whole roster fit, since some have been in an earlier fight.
func (g *game) reviveEveryone() {
	isUnfit := func(c *roster.Character) bool { return c.Status != roster.Active || c.HP < c.MaxHP }
	for _, unfit := range g.Campaign().Characters.Where(isUnfit) {
		g.edit(unfit.ID, func(c *roster.Character) {
			c.Status = roster.Active
			c.Heal()
		})
	}
}

func (g *game) healDyingDuelists(id entity.ID) {
	for _, side := range duel.Sides() {
		if g.Campaign().Duels.Get(id).Fighter(side).Countdown != nil {
			must.Succeed(g.t, g.HealDying(id, side))
		}
	}
}

// playPlannedBattles plays the first of the sample's coming battles for up to two days, and applies its aftermath.
func (g *game) playPlannedBattles() {
	for _, c := range g.Campaign().Characters.All() {
		g.edit(c.ID, func(c *roster.Character) {
			c.Status = roster.Active
			c.Heal()
		})
	}
	g.ford = g.Campaign().Battles.Where(func(b *battle.Battle) bool { return b.Phase == battle.Planning })[0].ID
	must.Succeed(g.t, g.BeginBattle(g.ford))
	for _, risk := range odds.StanceRisks(g.battle(), g.battle().State.Heroes[0]) {
		g.checkChance("being killed", risk.Death)
	}
	forecast := must.Have(odds.ForecastDay(g.t.Context(), g.battle().Position()))
	ends := forecast.Wins[battle.Attacker] + forecast.Wins[battle.Defender] + forecast.Draw + forecast.Nightfall
	must.Hold(g.t, fmt.Sprintf("the chances of the day's ends come to 1, not %v", ends), math.Abs(ends-1) < 1e-6)
	must.Succeed(g.t, g.PlayDay(g.ford))
	if g.battle().CheckNextDay() == nil {
		must.Succeed(g.t, g.NextDay(g.ford, battle.Night{}))
		must.Succeed(g.t, g.PlayDay(g.ford))
	}
	must.Succeed(g.t, g.ConcludeBattle(g.ford))
	for _, s := range battle.Sides() {
		toll := g.battle().Casualties(s)
		must.Equal(g.t, "AP fielded, less AP lost", toll.AP.Fit(), g.battle().State.Sides[s].AP)
		for _, troop := range toll.Troops {
			must.Hold(g.t, fmt.Sprintf("%+v adds up", troop), min(troop.Dead, troop.Wounded, troop.Captured, troop.Fit()) >= 0)
		}
	}
	must.Succeed(g.t, g.ApplyAftermath(g.ford))
}
