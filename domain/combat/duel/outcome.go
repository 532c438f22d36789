package duel

import "muster/domain/combat/d20"

// horizon is a stretch of the rounds to come, judged by how things will stand in one of them.
type horizon struct{ roundsAhead, length int }

// horizons are the next round, the four after it, and the rest of the duel.
var horizons = [...]horizon{{1, 1}, {3, 4}, {8, 1000}}

// outcome is what a blow does on average, from its maker's side.
type outcome struct {
	lands float64
	// isPass marks the outcome of a hit with which Muster makes a pass.
	isPass bool
	// fells is the chance that it ends the duel, and wounds its damage when it does not, for each band of the foe's wounds.
	fells, wounds [woundBands]float64
	// For a fresh foe, outright is the chance that it wins by other means than damage, and damage what it does otherwise.
	outright, damage float64
	// backfires is the chance that it loses its maker the duel.
	backfires float64
	// eases is the share that it adds to its maker's later blows at each horizon, and hampers the share that it takes from the foe's.
	eases, hampers [len(horizons)]float64
}

// add counts in another outcome that has some chance. Each product is converted so that no processor fuses it with the sum.
func (o *outcome) add(other *outcome, chance float64) {
	o.lands += float64(chance * other.lands)
	o.outright += float64(chance * other.outright)
	o.damage += float64(chance * other.damage)
	o.backfires += float64(chance * other.backfires)
	for band := range woundBands {
		o.fells[band] += float64(chance * other.fells[band])
		o.wounds[band] += float64(chance * other.wounds[band])
	}
	for h := range horizons {
		o.eases[h] += float64(chance * other.eases[h])
		o.hampers[h] += float64(chance * other.hampers[h])
	}
}

// judge sums up what imagined blows have done to a matchup.
type judge struct {
	matchup *Duel
	// These copies are made again and again, so each has its room. A blow is set up in staged, and each way of it played in scratch.
	// What it has led to is taken to each horizon in ahead, and a round of that is played in sparring.
	staged, scratch, ahead, sparring Duel
	// powers remembers each side's power in the matchups that blows have led to.
	powers map[string][2]float64
	// outlooks remembers those at each horizon.
	outlooks map[string]*outlook
	// usual is each side's power when rested, and staminas its stamina in each band of wounds.
	usual    [2]float64
	staminas [2][woundBands]int
}

// outlook is each side's power at each horizon.
type outlook [len(horizons)][2]float64

func newJudge(matchup *Duel) *judge {
	j := &judge{matchup: matchup, powers: map[string][2]float64{}, outlooks: map[string]*outlook{}}
	j.usual = j.power(matchup.rested())
	for _, s := range Sides() {
		for band := range woundBands {
			j.staminas[s][band] = matchup.staminaOfBand(s, band)
		}
	}
	return j
}

// imagine is an action with imagined dice. It changes the duel, which must be a copy.
func (d *Duel) imagine(m *d20.Imagination) *action {
	a := d.actionInPlace(nil)
	a.Imagined = m
	return a
}

// sequel is all that one way of a blow leads to, but for its damage.
type sequel struct {
	chance          float64
	wins, backfires bool
	// outlook is nil if the duel is over. attacksGained counts those that a pass grants, less any that it spends.
	outlook       *outlook
	attacksGained int
}

// outcomeOf plays the attack at the head of a duel's queue in every way that it can go, with one side's attack rolls showing a face.
func (j *judge) outcomeOf(before *Duel, hitter Side, face int) *outcome {
	var mean outcome
	s := before.State.Queue[0].Side
	was := j.outlookOf(before)
	m := d20.NewImagination(before.Fighter(hitter).ID, face)
	// sequels are those of the last damage that was followed through. Other damage that begins alike goes on alike.
	var sequels []sequel
	for more := true; more; more = m.Next() {
		before.copyTo(&j.scratch)
		a := j.scratch.imagine(m)
		a.playNextAttack()
		next := j.sequelOf(s, before, a)
		followed := []sequel{next}
		switch {
		case !m.AtFirstSequel():
			sequels = append(sequels, next)
		case len(sequels) > 0 && sequels[0] == next:
			followed = sequels
			m.SkipSequels()
		default:
			sequels = append(sequels[:0], next)
		}
		damage := a.Fighter(s.Foe()).DamageTaken() - before.Fighter(s.Foe()).DamageTaken()
		for _, then := range followed {
			mean.add(new(j.weigh(s, damage, was, then)), m.Chance*then.chance)
		}
		mean.isPass = len(a.State.Used) > 0
	}
	return &mean
}

// sequelOf sums up an imagined blow of a side's, once its maker and its victim have felt its effects.
func (j *judge) sequelOf(s Side, before *Duel, a *action) sequel {
	if f := a.Fighter(s); f.Flurried {
		a.StunAfterFlurry(&f.Fighter)
	}
	a.checkHeart()
	then := sequel{chance: a.Imagined.SequelChance, wins: a.defeatOf(s.Foe()) != "", backfires: a.defeatOf(s) != ""}
	if !then.wins && !then.backfires {
		then.outlook = j.outlookOf(a.Duel)
		then.attacksGained = len(a.State.Queue) - (len(before.State.Queue) - 1)
	}
	return then
}

// weigh is the outcome of one way that a side's blow can go.
func (j *judge) weigh(s Side, damage int, was *outlook, then sequel) (o outcome) {
	foe := s.Foe()
	if then.backfires {
		o.backfires = 1
		return o
	}
	for band := range woundBands {
		if then.wins || damage >= j.staminas[foe][band] {
			o.fells[band] = 1
		} else {
			o.wounds[band] = float64(damage)
		}
	}
	if then.wins {
		o.outright = 1
		return o
	}
	o.damage = float64(damage)
	for h, now := range then.outlook {
		o.eases[h] = j.share(s, now[s]-was[h][s])
		o.hampers[h] = j.share(foe, was[h][foe]-now[foe])
	}
	if then.attacksGained != 0 {
		o.eases[0] += float64(then.attacksGained) / float64(max(len(j.matchup.plannedAttacks(s, plainPlot)), 1))
	}
	return o
}

// share is a change in a side's power, as a share of what is usual.
func (j *judge) share(s Side, change float64) float64 {
	const leastPower = 0.1
	return change / max(j.usual[s], leastPower)
}

func (j *judge) outlookOf(d *Duel) *outlook {
	var room [keyRoom]byte
	key := d.appendMatchup(room[:0])
	for _, s := range Sides() {
		for _, c := range d.Fighter(s).Conditions {
			key = appendNumbers(key, c.Until)
		}
	}
	if known := j.outlooks[string(key)]; known != nil {
		return known
	}
	ahead := new(outlook)
	d.copyTo(&j.ahead)
	a := j.ahead.actionInPlace(nil)
	for h, horizon := range horizons {
		a.expireBefore(d.State.Round + horizon.roundsAhead)
		if h > 0 {
			a.shakeOff()
		}
		ahead[h] = j.power(a.Duel)
	}
	j.outlooks[string(key)] = ahead
	return ahead
}

// plainPlot is a plain attack with no defence, before its squares are chosen.
var plainPlot = Plot{Defence: d20.NoDefence, Attack: PlainAttack}

// power is the damage that each side can expect to do in a round of plain attacks, whoever strikes first.
func (j *judge) power(d *Duel) (power [2]float64) {
	var room [keyRoom]byte
	key := d.appendMatchup(room[:0])
	if known, has := j.powers[string(key)]; has {
		return known
	}
	leading, following := j.powerIf(d, 0), j.powerIf(d, 1)
	for s := range power {
		power[s] = (leading[s] + following[s]) / 2
	}
	j.powers[string(key)] = power
	return power
}

// powerIf plays a round with one side first and every roll missing, so that whatever takes the place of an attack does so.
// It weighs the rolls that were made.
func (j *judge) powerIf(d *Duel, first Side) (power [2]float64) {
	m := d20.NewImagination(0, 1)
	d.copyTo(&j.sparring)
	a := j.sparring.imagine(m)
	for _, s := range Sides() {
		f := a.Fighter(s)
		f.Declared = Declaration{}
		f.AttacksMade = 0
		f.Plot = d.placed(plainPlot)
	}
	a.queueAttacks(first, false)
	for len(a.State.Queue) > 0 {
		next := a.State.Queue[0]
		f, foe := a.pair(next.Side)
		takenBefore := foe.DamageTaken()
		m.Rolls = m.Rolls[:0]
		a.playNextAttack()
		power[next.Side] += float64(foe.DamageTaken() - takenBefore)
		for _, roll := range m.Rolls {
			hits := float64(faces+1-roll.LowestHittingFace()) / float64(faces)
			power[next.Side] += float64(hits * new(f.blow(a.Rules, next.With)).AverageDamage(&foe.Fighter))
		}
	}
	return power
}

// faces is how many an attack roll has.
const faces = len(d20.FaceChances{}) - 1

// placed gives an imagined plot a position on the move, and a guess that is typically wide of another such plot.
func (d *Duel) placed(p Plot) *Plot {
	p.Position = d.Rules.Positions[0].Name
	p.Guess = standFast
	return &p
}
