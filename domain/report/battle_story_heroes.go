package report

import (
	"cmp"
	"maps"
	"slices"

	"muster/domain/battle"
	"muster/domain/event"
	"muster/domain/explain"
)

// deed is a public event of one character's, with when it was.
type deed struct {
	event.Event
	moment
	when string
}

// deeds lists a character's public events of some kinds, oldest first.
func (s *battleStory) deeds(h *battle.Hero, kinds ...event.Kind) (deeds []deed) {
	isOver := false
	for _, entry := range s.log {
		for _, e := range entry.PublicEvents() {
			isOver = isOver || e.Kind == battle.BattleEnded
			if e.Actor != h.ID || !slices.Contains(kinds, e.Kind) {
				continue
			}
			d := deed{Event: e, moment: moment{entry.Day, entry.Turn}}
			switch number := e.Figures[battle.FightFigure]; {
			case number > 0:
				d.moment, d.when = s.timeOfFight(s.State.Fights[number-1])
			case isOver && h.Role == battle.Support && s.State.Won(h.Side.Enemy()):
				d.turn++
				d.when = inTheRout
			case !isOver:
				d.when = s.when(d.moment)
			}
			deeds = append(deeds, d)
		}
	}
	return deeds
}

const inTheRout = "in the rout"

func (s *battleStory) timeOfFight(f battle.Fight) (at moment, when string) {
	at = moment{f.Day, f.Turn}
	if f.Rout {
		return at, inTheRout
	}
	return at, s.when(at)
}

// greatest is the first of some deeds to have the most of a figure. With no deeds, it has none of it.
func greatest(deeds []deed, figure event.Figure) (best deed) {
	for _, d := range deeds {
		if d.Figures[figure] > best.Figures[figure] {
			best = d
		}
	}
	return best
}

// hasPortrait reports whether the story follows a character: one of the players' side or, if they have none, a PC.
func (s *battleStory) hasPortrait(h *battle.Hero) bool {
	return !s.isHidden(h.ID) && (s.isOurs(h.Side) || s.ours == nil && h.Player)
}

// portraits has a passage for each character whom the story follows. Whoever beat the enemy's commander comes first.
func (s *battleStory) portraits() []Passage {
	var famous, others []Passage
	for _, h := range s.heroes() {
		if !s.hasPortrait(h) {
			continue
		}
		switch p := (&portrait{battleStory: s, hero: h}).passage(); {
		case p.Title != "":
			famous = append(famous, p)
		case p.Text != "":
			others = append(others, p)
		}
	}
	return append(famous, others...)
}

// portrait is one character's part in the battle, being told.
type portrait struct {
	*battleStory
	hero  *battle.Hero
	title string
	lines []timedLine
}

// timedLine is a moment of a portrait. It is worded only once its place among the others is known.
type timedLine struct {
	moment
	with parts
	// start and end are the two halves of its sentence. The second may be nil.
	start, end phrase
}

// add adds a moment, and returns it to be filled out.
func (p *portrait) add(at moment, when string, start phrase) *timedLine {
	p.lines = append(p.lines, timedLine{moment: at, with: p.with(when), start: start})
	return &p.lines[len(p.lines)-1]
}

func (p *portrait) with(when string) parts {
	return parts{"hero": p.hero.Name, "army": p.army(p.hero.Side), "when": when}
}

// passage tells how the character fought, their best and worst moments in the order that they came, and how they left the battle.
func (p *portrait) passage() Passage {
	p.addBest()
	p.addChangesOfRole()
	if p.hero.Condition != battle.Killed {
		p.addWorst()
	}
	slices.SortStableFunc(p.lines, func(a, b timedLine) int { return a.compare(b.moment) })
	p.addExit()
	p.addCaptivity()
	sentences := []string{p.manner()}
	var last timedLine
	wasSameClash := false
	for _, line := range p.lines {
		with := maps.Clone(line.with)
		switch when := with["when"]; {
		case when == "" || when != last.with["when"]:
		case line.moment == last.moment && wasSameClash:
			with["when"] = ""
		case line.moment == last.moment && when != inTheRout:
			with["when"] = "in that same clash"
		case line.day == last.day && when != inTheRout:
			with["when"] = "later that day"
		}
		sentences = append(sentences, explain.Sentence(p.say(line.start, with)+p.word(line.end, with)))
		wasSameClash = line.moment == last.moment
		last = line
	}
	return Passage{Margin: p.hero.Name, Title: p.title, Text: prose(sentences...)}
}

// manner tells how the character fought, and how many they felled.
func (p *portrait) manner() string {
	h := p.hero
	var how phrase
	switch ledFromTheStart := h.HasLed && len(p.deeds(h, battle.TookCommand)) == 0; {
	case len(p.clashes) == 0:
	case ledFromTheStart && len(h.Stances) > 0:
		how = sayLedInPerson
	case len(h.Stances) > 0:
		usual := slices.MaxFunc(battle.Stances(), func(a, b battle.Stance) int { return h.TurnsIn(a) - h.TurnsIn(b) })
		how = sayStance[usual]
	case ledFromTheStart:
		how = sayCommanded
	case h.Role == battle.Support:
		how = saySupported
	}
	phrases := []string{p.word(how, p.with(""))}
	if foes := p.Award(h).Foes; foes > 0 {
		phrases = append(phrases, p.word(sayTally, parts{"foes": explain.SpelledCount(foes, "foe", "foes")}))
	}
	if beaten := len(p.championsBeaten()); beaten > 1 {
		phrases = append(phrases, p.word(sayChampions, parts{"count": explain.Spelled(beaten)}))
	}
	return prose(explain.Deeds(h.Name, nonEmpty(phrases))...)
}

func isVictory(f battle.Fight) bool {
	return f.Result == battle.FoeSlain || f.Result == battle.FoeCaptured
}

// championsBeaten lists the character's victories over foes who have no name.
func (p *portrait) championsBeaten() []battle.Fight {
	return slices.DeleteFunc(p.SingleCombats(p.hero), func(f battle.Fight) bool { return f.Opponent() != 0 || !isVictory(f) })
}

// addBest tells each fight with a named foe that the character came away from or, failing that, the best of the rest.
func (p *portrait) addBest() {
	for _, f := range p.SingleCombats(p.hero) {
		if f.Opponent() != 0 && (isVictory(f) || f.Result == battle.Parted) {
			p.addRival(f)
		}
	}
	if champions := p.championsBeaten(); len(champions) == 1 {
		at, when := p.timeOfFight(champions[0])
		p.add(at, when, sayChampion[champions[0].Result])
	}
	for _, add := range []func(){p.addHonours, p.addBurst, p.addRallies, p.addBout, p.addRefusal} {
		if len(p.lines) == 0 {
			add()
		}
	}
}

func (p *portrait) addRival(f battle.Fight) {
	at, when := p.timeOfFight(f)
	line := p.add(at, when, sayMet)
	if f.Challenge {
		line.start = sayCalledOut
	}
	line.with["name"] = f.FoeName(p.name)
	line.with["foe"] = p.foe(f)
	title := ""
	switch rival := p.Hero(f.FoeID); {
	case f.Result == battle.Parted:
		line.end = sayPartedRival
	case f.Result == battle.FoeCaptured:
		line.end, title = sayTookRival, "The taking of "
	case rival == nil || rival.Condition == battle.Killed:
		line.end, title = saySlewRival, "The fall of "
	default:
		line.end = sayFelledRival
	}
	if p.isCommander(f) && title != "" {
		p.title = cmp.Or(p.title, title+f.Foe)
	}
}

func (p *portrait) isCommander(f battle.Fight) bool {
	rival := p.Hero(f.FoeID)
	return rival != nil && rival.HasLed && !p.isHidden(rival.ID)
}

// foe is what the story calls the foe of a single combat.
func (p *portrait) foe(f battle.Fight) string {
	switch {
	case f.Opponent() == 0:
		return "an enemy champion"
	case p.isCommander(f):
		return "the enemy commander " + f.Foe
	}
	return f.FoeName(p.name)
}

func (p *portrait) addHonours() {
	if honours := p.deeds(p.hero, battle.EarnedHonours); honours != nil && p.hero.Honours > 0 {
		p.add(honours[0].moment, honours[0].when, sayHonoured)
	}
}

// leastBurst is the fewest foes in one turn that make a moment.
const leastBurst = 3

func (p *portrait) addBurst() {
	best := greatest(p.deeds(p.hero, battle.FelledFoes), battle.FoesFigure)
	foes, total := best.Figures[battle.FoesFigure], p.Award(p.hero).Foes
	switch {
	case foes < leastBurst || foes > total || best.when == "":
	case foes == total:
		p.add(moment{}, best.when, sayAllAtOnce)
	default:
		p.add(best.moment, best.when, sayBurst).with["count"] = explain.Spelled(foes)
	}
}

func (p *portrait) addRallies() {
	if held := p.rallies(true); held != nil {
		p.add(moment{}, "", sayRallied).with["times"] = explain.Times(len(held))
	}
}

func (p *portrait) addBout() {
	fights := p.SingleCombats(p.hero)
	if i := slices.IndexFunc(fights, func(f battle.Fight) bool { return f.Result == battle.Parted }); i >= 0 {
		at, when := p.timeOfFight(fights[i])
		p.add(at, when, sayParted)
	}
}

func (p *portrait) addRefusal() {
	refused := p.deeds(p.hero, battle.ChallengeRefused, battle.ChallengeEluded)
	if refused == nil || len(p.SingleCombats(p.hero)) > 0 {
		return
	}
	foe := "the enemy's champions"
	if rival := p.Hero(refused[0].Target); rival != nil {
		foe = p.name(rival.ID, rival.Name)
	}
	p.add(refused[0].moment, "", sayRefused).with["foe"] = foe
}

// rallies lists the clashes in which the character's rally held, or those in which it failed.
// It has none unless they alone have led the players' side, since a turn does not record whose rally it was.
func (p *portrait) rallies(held bool) (clashes []clash) {
	for _, h := range p.State.Heroes {
		if h.Side == p.hero.Side && h.HasLed != (h.ID == p.hero.ID) {
			return nil
		}
	}
	for _, c := range p.clashes {
		if c.rally != nil && c.rally.Succeeded() == held {
			clashes = append(clashes, c)
		}
	}
	return clashes
}

func (p *portrait) addChangesOfRole() {
	if took := p.deeds(p.hero, battle.TookCommand); took != nil {
		p.add(took[0].moment, took[0].when, sayTookCommand)
	}
	if p.deeds(p.hero, battle.Retired) != nil {
		p.add(p.afterAll(), "", sayRetired)
	}
}

// The shares of a character's hit points that make a blow hard or grave, and the share left that is near death.
const hardBlow, graveWound, nearDeath = 0.15, 0.35, 0.2

// addWorst tells of the character's worst wound, or of a rally that failed, or else that they came through unhurt.
func (p *portrait) addWorst() {
	h := p.hero
	worst := greatest(p.deeds(h, battle.TookDamage, battle.FightEnded), battle.DamageFigure)
	share := float64(worst.Figures[battle.DamageFigure]) / float64(max(h.MaxHP+h.MaxDP, 1))
	switch failed := p.rallies(false); {
	case share >= hardBlow:
		line := p.add(worst.moment, worst.when, sayHardBlow)
		if share >= graveWound {
			line.start = sayGraveWound
		}
	case h.Condition != battle.Present:
	case failed != nil:
		bitterest := slices.MaxFunc(failed, func(a, b clash) int { return cmp.Compare(a.lost[h.Side], b.lost[h.Side]) })
		p.add(bitterest.moment, p.when(bitterest.moment), sayUnheeded)
	case len(h.Stances) == 0:
	case share > 0 && !p.isNearDeath():
		p.add(p.afterAll(), "", sayScratch)
	case h.Damage == 0 && h.HP == h.StartHP:
		p.add(p.afterAll(), "", sayUnhurt)
	}
	if p.isNearDeath() {
		p.add(p.afterAll(), "", sayNearDeath)
	}
}

func (p *portrait) isNearDeath() bool {
	h := p.hero
	return h.Condition == battle.Present && h.Damage > 0 && float64(h.HP) <= nearDeath*float64(h.MaxHP)
}

func (p *portrait) afterAll() moment { return moment{day: p.State.Day + 1} }

// addExit tells how the character left the battle, unless they saw it through.
func (p *portrait) addExit() {
	h := p.hero
	if h.Condition == battle.Present {
		return
	}
	for _, f := range slices.Backward(p.SingleCombats(h)) {
		wasKilled := f.Result == battle.HeroKilled && h.Condition == battle.Killed
		wasCaptured := f.Result == battle.HeroCaptured && h.Condition == battle.Captured
		if !wasKilled && !wasCaptured {
			continue
		}
		at, when := p.timeOfFight(f)
		isLater := func(d deed) bool { return d.compare(at) > 0 }
		if slices.ContainsFunc(p.deeds(h, battle.FelledFoes, battle.TookDamage, battle.CameThrough, battle.MetFoe), isLater) {
			// The fight was settled only after later turns, in which the character still fought.
			when = ""
		}
		p.add(at, when, sayBeaten[h.Condition]).with["foe"] = p.foe(f)
		return
	}
	var last deed
	if exits := p.deeds(h, battle.WasKilled, battle.WasCaptured, battle.Deserted); exits != nil {
		last = exits[len(exits)-1]
	}
	p.add(last.moment, last.when, sayExit[h.Condition])
}

func (p *portrait) addCaptivity() {
	fate := p.AfterCapture(p.hero)
	switch {
	case fate == "":
	case p.hero.Condition == battle.Captured:
		p.add(p.afterAll(), "", sayAfterCapture).with["fate"] = fate
	default:
		p.add(p.afterAll(), "", sayLeftBehind).with["fate"] = fate
	}
}
