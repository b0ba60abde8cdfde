package host

// offerTransfers gives the bridge the methods that carry bytes in and out.
func (p *Page) offerTransfers() {}
