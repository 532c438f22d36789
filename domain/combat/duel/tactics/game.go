// Package tactics treats a round on the dueling plot as a zero-sum game, solves it, and chooses plots from the solution.
//
// It knows no rule of a duel: package duel tells it what each choice is worth. Worth is always a change in the chance of
// winning the duel. Positions, defences and attacks go by their places in the rules' tables, and sides by 0 and 1.
//
// The same game must give the same plots on every processor. So each product that is added to something is first
// converted with float64, which forbids a fused multiply-add, and nothing here uses a function of package math.
package tactics

// The sizes of the plot, which house rules cannot change.
const (
	Positions = 15
	Defences  = 6
	Attacks   = 12
	// MostSteps is as far apart as house rules can put two positions.
	MostSteps = 6
)

// A guard is what a blow meets: one of the defences or else OpenShield, which is no defence and a shield that is busy punching.
const (
	OpenShield = Defences
	Guards     = Defences + 1
)

// Board is the shape of the plot.
type Board struct {
	Steps [Positions][Positions]int
	// TypicalMiss is the most steps by which the safest guess can be wrong.
	TypicalMiss int
	// Ways has 0 for a position that moves ahead, 1 for one that stays level and 2 for one that falls back.
	Ways   [Positions]int
	Allows [Positions][Attacks]bool
	// Beats says whether an attack earns its bonus against a defence with an attack, and BeatsPosition against a position.
	Beats         [Attacks][Defences][Attacks]bool
	BeatsPosition [Attacks][Positions]bool
}

// Worth is what a duelist's blows in a round come to.
type Worth struct {
	// Wins is the chance that they win the duel there and then, and Gain the worth of all else that they do.
	Wins, Gain float64
}

// Form is all of a plot but its two squares: a defence, an attack and whatever is declared with them.
type Form struct {
	Defence, Attack, Guard int
	// Declares numbers the called shot, stunt or technique. It is 0 for none.
	Declares int
	// Flair is the form's weight among the tricks that a duelist tries for their own sake. It is 0 for plain fencing.
	Flair int
	// Waits marks a riposte, which strikes second.
	Waits bool
	// Plain and Suited are its worth against each guard, without and with the bonus for suiting the foe's plot.
	// Both suppose a typical guess.
	Plain, Suited [Guards]Worth
}

// Fencer is one side of a game.
type Fencer struct {
	// Forms begins with a plain attack and no defence.
	Forms []Form
	// Aim is the worth of the fencer's best blows by how many steps the guess is off.
	Aim [MostSteps + 1]float64
	// Reads is the chance of reading the foe, and Stake what it is worth to win now.
	Reads, Stake float64
}

// Game is one round between two fencers.
//
// Its payoff is a sum of three parts: form against form, and each side's guess against the other's position.
// Only the attacks that a position allows tie those together, which keeps the game small.
type Game struct {
	*Board
	Fencers [2]Fencer
	// RoundWorth is what a round of blows is usually worth. It is the scale of every tolerance and lean.
	RoundWorth float64
}

// Payoff is what one of a side's forms is worth to it against one of the foe's.
func (g *Game) Payoff(side, form, foeForm int) float64 { return g.payoffIf(false, side, form, foeForm) }

// payoffIf is Payoff, for an attack that may be known to suit the foe's position.
func (g *Game) payoffIf(suitsPosition bool, side, form, foeForm int) float64 {
	me, foe := &g.Fencers[side], &g.Fencers[1-side]
	mine, theirs := &me.Forms[form], &foe.Forms[foeForm]
	dealt, taken := mine.Plain[theirs.Guard], theirs.Plain[mine.Guard]
	if suitsPosition || g.Beats[mine.Attack][theirs.Defence][theirs.Attack] {
		dealt = mine.Suited[theirs.Guard]
	}
	if g.Beats[theirs.Attack][mine.Defence][mine.Attack] {
		taken = theirs.Suited[mine.Guard]
	}
	// If each would fell the other, the first to strike wins.
	first := 0.5
	switch {
	case mine.Waits && !theirs.Waits:
		first = 0
	case theirs.Waits && !mine.Waits:
		first = 1
	}
	both := float64(dealt.Wins * taken.Wins)
	wins := dealt.Wins - float64(both*(1-first))
	loses := taken.Wins - float64(both*first)
	ending := float64(wins*me.Stake) - float64(loses*foe.Stake)
	return ending + float64(dealt.Gain*(1-taken.Wins)) - float64(taken.Gain*(1-dealt.Wins))
}

// AimWorth is how much more than a typical guess one so many steps off is worth, given that a reading may bring it a step nearer.
func (g *Game) AimWorth(side, steps int) float64 {
	f := &g.Fencers[side]
	gain := func(nearer int) float64 { return f.Aim[max(steps-nearer, 0)] - f.Aim[max(g.TypicalMiss-nearer, 0)] }
	return float64(gain(0)*(1-f.Reads)) + float64(gain(1)*f.Reads)
}

// CanMake reports whether a position allows one of a side's forms.
func (g *Game) CanMake(side, position, form int) bool {
	return g.Allows[position][g.Fencers[side].Forms[form].Attack]
}
