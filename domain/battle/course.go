package battle

import "muster/domain/explain"

// Course is as much of a battle as decides how it ends, over however many days. Like a Position, it is a small value
// that plays on by the battle's own arithmetic.
type Course struct {
	Position
	Day int
	// DawnAP is what each side began the day with.
	DawnAP [2]int
	// Over marks a battle that has ended, as opposed to a day.
	Over bool
}

// Course is how a battle that has begun stands.
func (b *Battle) Course() Course {
	return Course{
		Position: b.Position(), Day: max(b.State.Day, 1), Over: b.State.Outcome != Ongoing && !b.Undecided(),
		DawnAP: [2]int{b.State.Sides[Attacker].DawnAP, b.State.Sides[Defender].DawnAP},
	}
}

// PlayTurn plays a turn. A day that ends in nightfall or a deadlock leaves the battle to go on.
func (c *Course) PlayTurn(t TurnDice) {
	retreats := c.Sides[Attacker].Order == Retreat || c.Sides[Defender].Order == Retreat
	c.Position = c.AfterTurn(t)
	c.Over = retreats || c.Sides[Attacker].AP == 0 || c.Sides[Defender].AP == 0
}

// Returning is the AP that come back by morning, of so many lost on a day that nobody has won.
func (c *Course) Returning(lost int) int {
	wounded := explain.DivUp(lost*c.Rules.WinnerWounded, 100)
	return explain.DivUp(wounded*c.Rules.WoundedReturn, 100)
}

// Reinforce adds to the AP with which a side begins the day.
func (c *Course) Reinforce(s Side, ap int) {
	c.Sides[s].AP += ap
	c.DawnAP[s] += ap
}

// PassNight opens the next day of an undecided battle, with no reinforcements.
func (c *Course) PassNight() {
	for s := range c.Sides {
		side := &c.Sides[s]
		side.AP += c.Returning(max(c.DawnAP[s]-side.AP, 0))
		side.Demoralised = false
		side.OneTurn = 0
		c.DawnAP[s] = side.AP
	}
	c.Position = c.WithNormalOrders()
	c.Day++
	c.Turn = 0
	c.Deadlocks = 0
	c.Outcome = Ongoing
}
