package odds

// playLast plays the day's last turn, which would be the largest. Nothing follows
// it, so it needs no states of its own: only each side's losses taken alone,
// and the chance that both sides fall together.
func (d *exactForecast) playLast(fought float64, old *grid, layers []*layer, kernels [][]*kernel) {
	var draw, bothFall float64
	for i, l := range layers {
		if _, drawn := d.deadlocked(l.mood); drawn {
			for j, k := range kernels[i] {
				draw += k.deadlock * sum(old.strip(l.plane, j).chances)
			}
		}
	}
	sources, standing := d.gatherSources(old, layers, kernels)
	for i := range sources {
		bothFall += d.bothFall(&sources[i])
	}
	night := fought - draw - bothFall
	for s := range standing {
		d.recordLosses(s, standing[s], d.daylight)
		if d.mayBeDestroyed(s) {
			falls := fought - sum(standing[s])
			d.lost[s][d.from.Sides[s].AP] += d.daylight * falls
			d.wins[1-s] += d.daylight * (falls - bothFall)
			night -= falls - bothFall
		}
	}
	d.draw += d.daylight * (draw + bothFall)
	d.nightfall += d.daylight * night
}

// bothFall is the chance that a turn from a source destroys both sides. For
// any one loss, the states that it destroys are a tail of the diagonal, so it
// overwrites the source's chances with the sums of those tails.
func (d *exactForecast) bothFall(s *source) (chance float64) {
	attacker, defender := d.fatal[0]-s.from[0], d.fatal[1]-s.from[1]
	tails := s.chances
	if max(attacker-s.reach.high[0], defender-s.reach.high[1]) >= len(tails) {
		return 0
	}
	for i := len(tails) - 2; i >= 0; i-- {
		tails[i] += tails[i+1]
	}
	for _, r := range d.rays {
		least, most := r.gaps(s.edge)
		for gap := most; gap >= least; gap-- {
			first := max(attacker-r.lost[gap][0], defender-r.lost[gap][1], 0)
			if first >= len(tails) {
				break
			}
			chance += r.chance * float64(r.ways(s.edge, gap)) * tails[first]
		}
	}
	return chance / throws
}
