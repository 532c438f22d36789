package persistence

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"strconv"
	"testing"
	"time"

	"muster/domain/must"
	"muster/domain/randomplay"
)

var kills = flag.Int("kills", 12, "how many times to kill a program at play")

// victimOrders, in the environment, has the test binary play a game until it is killed.
const victimOrders = "MUSTER_TEST_VICTIM"

// playUntilKilled prints the number of each move once the desk has answered it, with backups being made meanwhile.
func playUntilKilled(t *testing.T, orders string) {
	var path string
	var seed uint64
	var next int
	must.Have(fmt.Sscanf(orders, "%q %d %d", &path, &seed, &next))
	g := openGame(t, path)
	go func() {
		for g.store.VerifyAndBackUp(WhilePlaying) == nil {
			time.Sleep(20 * time.Millisecond)
		}
	}()
	for ; ; next++ {
		g.play(seed, next, next+1)
		must.Have(fmt.Println(next))
	}
}

// killAtPlay has another process play on from a move, kills it, and gives the first move that it did not acknowledge.
func killAtPlay(t *testing.T, r *rand.Rand, path string, seed uint64, next int) int {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), fmt.Sprintf("%s=%q %d %d", victimOrders, path, seed, next))
	var complaints bytes.Buffer
	victim.Stderr = &complaints
	output := must.Have(victim.StdoutPipe())
	must.Succeed(t, victim.Start())
	t.Cleanup(func() { _ = victim.Process.Kill() }) // it is dead already, unless the test has failed
	lines := bufio.NewScanner(output)
	first := next
	last := first + 2 + r.IntN(10)
	var began time.Time
	for ; lines.Scan(); next++ {
		if lines.Text() != strconv.Itoa(next) {
			t.Fatalf("waiting for move %d, the program said %q %s", next, lines.Text(), &complaints)
		}
		switch next {
		case first:
			began = time.Now()
		case last:
			// The blow falls anywhere in the next two moves, however quick the machine.
			twoMoves := 2 * int64(time.Since(began)) / int64(last-first)
			time.Sleep(time.Duration(r.Int64N(1 + twoMoves)))
			must.Succeed(t, victim.Process.Kill())
		}
	}
	if err := victim.Wait(); next <= last || complaints.Len() > 0 {
		t.Fatalf("the program ended by itself: %v %s", err, &complaints)
	}
	return next
}

// The witness plays the same moves and is never killed. After each kill the
// victim's file must be as the witness's was after the last move acknowledged,
// or after the next, which may have been saved just before the blow.
func TestAProgramKilledAtPlayKeepsEveryActionItAcknowledgedAndNoHalfOfAnother(t *testing.T) {
	if orders := os.Getenv(victimOrders); orders != "" {
		playUntilKilled(t, orders)
	}
	t.Parallel()
	const killsAGame = 25
	r := rand.New(rand.NewPCG(1, 0))
	midWrite := 0
	for done := 0; done < *kills; {
		seed := uint64(done)
		victim, witness := newGame(t), newGame(t)
		next := 0
		for range min(killsAGame, *kills-done) {
			acknowledged := killAtPlay(t, r, victim.path, seed, next)
			if _, err := os.Stat(victim.path + "-journal"); err == nil {
				midWrite++
			}
			victim.reopen()
			witness.play(seed, next, acknowledged)
			next = acknowledged
			got := victim.standing()
			if !reflect.DeepEqual(got, witness.standing()) {
				_ = randomplay.Move(witness.Desk, seed, next) // a refusal leaves them unequal
				next++
				must.Equal(t, fmt.Sprintf("kill %d, after move %d", done, acknowledged-1), got, witness.standing())
			}
			done++
		}
		backups := must.Have(Backups(victim.path))
		for _, b := range append(backups[:min(2, len(backups))], Backup{Path: victim.path}) {
			must.Have(Check(b.Path))
		}
	}
	t.Logf("%d kills, of which %d left a journal of a write under way", *kills, midWrite)
}

// standing is every row, and the place in the history.
func (g *game) standing() rows {
	all := g.stored()
	h := must.Have(session{DB: g.store.db}.head())
	h.Revision = 0
	all["head"] = fmt.Sprintf("%+v", h)
	return all
}
