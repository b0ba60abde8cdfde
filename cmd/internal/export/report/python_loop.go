package report

import "example.com/perceptron/sim"

func isSeeded(o sim.Order) bool { return o == sim.Shuffled || o == sim.RandomMistake }

func picksMistakes(o sim.Order) bool { return o == sim.RandomMistake || o == sim.FirstMistake }

// loop writes the training loop, which makes one step each time round.
func (p program) loop() {
	s := p.s
	if s.Rule.HasSlope() {
		p.slopeLoop()
		return
	}
	p.add("\nwhile examples and steps < STEPS:")
	if s.Order == sim.Batch {
		p.batchUpdate()
	} else {
		p.pick()
		p.update()
	}
	p.add("        updates += 1")
	p.addIf(!picksMistakes(s.Order), "        settled = False")
	p.addIf(s.Learner == sim.Pocket, `        if correct(w, b, examples) > best:
            pocket, best = (w, b), correct(w, b, examples)`)
	p.addIf(s.Learner == sim.Averaged, `    total_w = [tj + wj for tj, wj in zip(total_w, w)]
    total_b, count = total_b + b, count + 1`)
	p.addIf(!picksMistakes(s.Order), `    position += 1
    if position == len(examples):
        if settled:
            break  # converged: a whole epoch with no update
        epoch, position, settled = epoch + 1, 0, True`)
	p.addIf(s.Order == sim.Shuffled, "        order = shuffled(examples, epoch)")
	p.add("")
}

func (p program) pick() {
	order := p.s.Order
	p.addIf(order == sim.Cyclic, "    x, y = examples[position]")
	p.addIf(order == sim.Shuffled, "    x, y = order[position]")
	p.addIf(picksMistakes(order), `    mistakes = [(x, y) for x, y in examples if error(w, b, x, y)]
    if not mistakes:
        break  # converged`)
	p.addIf(order == sim.RandomMistake, "    x, y = mistakes[next(random_numbers(steps)) %% len(mistakes)]")
	p.addIf(order == sim.FirstMistake, "    x, y = mistakes[0]")
}

func (p program) learnsBias() bool { return !p.s.NoBias && !p.s.FixedBias }

func (p program) update() {
	p.add(`    steps += 1
    change = RATE * error(w, b, x, y)
    if change:
        w = [wj + change * xj for wj, xj in zip(w, x)]`)
	p.addIf(p.learnsBias(), "        b += change")
}

func (p program) batchUpdate() {
	p.add(`    steps += 1
    changes = []
    if position == len(examples) - 1:  # the last step of a pass adds all its corrections
        changes = [(RATE * error(w, b, x, y), x) for x, y in examples if error(w, b, x, y)]
    if changes:
        w = [wj + add_up(change * x[j] for change, x in changes) for j, wj in enumerate(w)]`)
	p.addIf(p.learnsBias(), "        b += add_up(change for change, _ in changes)")
}
